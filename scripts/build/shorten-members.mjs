import MagicString from 'magic-string';
import { isMemberName, parse, textOf, walk } from '../syntax.mjs';

const LETTERS = 'etnisroahlcdufpmgbyvwxkzjqETNISROAHLCDUFPMGBYVWXKZJQ';
const CLASS_MEMBERS = ['PropertyDefinition', 'MethodDefinition'];

function* shortNames() {
  yield* LETTERS;
  for (const start of shortNames()) for (const letter of LETTERS) yield start + letter;
}

/**
 * A short name for each class member that only the package's own code can know. A name stays if
 * it is in `known` or read from a module; if it is a string, which may be used as a key; or if an object literal has it,
 * since literals make all that is stored, sent to a worker or passed to other code.
 */
function chooseNames(programs, known) {
  const uses = new Map();
  const members = new Set();
  const kept = new Set(known);
  for (const program of programs) {
    const namespaces = new Set();
    walk(program, (node, parent, key) => {
      kept.add(textOf(node));
      if (node.type === 'ObjectExpression')
        for (const property of node.properties) kept.add(property.key?.name);
      if (node.type === 'ImportNamespaceSpecifier') namespaces.add(node.local.name);
      if (!isMemberName(node, parent, key)) return;
      if (namespaces.has(parent.object?.name)) kept.add(node.name);
      uses.set(node.name, (uses.get(node.name) ?? 0) + 1);
      if (CLASS_MEMBERS.includes(parent.type)) members.add(node.name);
    });
  }

  const supply = shortNames();
  function unusedName() {
    const { value } = supply.next();
    return uses.has(value) || kept.has(value) ? unusedName() : value;
  }
  return new Map(
    [...members]
      .filter((name) => !kept.has(name))
      .sort((a, b) => uses.get(b) - uses.get(a))
      .map((name) => [name, unusedName()]),
  );
}

/** Takes and returns a map from each built file to its code. */
export function shortenMembers(files, known) {
  const programs = new Map([...files].map(([file, code]) => [file, parse(file, code)]));
  const names = chooseNames(programs.values(), known);
  return new Map(
    [...files].map(([file, code]) => {
      const edited = new MagicString(code);
      walk(programs.get(file), (node, parent, key) => {
        const short = isMemberName(node, parent, key) && names.get(node.name);
        if (short)
          edited.update(node.start, node.end, parent.shorthand ? `${short}: ${node.name}` : short);
      });
      return [file, edited.toString()];
    }),
  );
}
