/**
 * Makes one value for each owner, on first use, and keeps it as long as the owner lives. A feature
 * keeps its state for an engine this way, so the engine need not import it.
 */
export function onePer<Owner extends object, Value extends {}>(
  create: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    let value = values.get(owner);
    if (value === undefined) values.set(owner, (value = create(owner)));
    return value;
  };
}
