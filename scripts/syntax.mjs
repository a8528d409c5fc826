import { parseSync, visitorKeys } from 'oxc-parser';

export function parse(file, text) {
  const { program, errors } = parseSync(file, text, { preserveParens: false });
  if (errors.length) throw new Error(`${file} does not parse: ${errors[0].message}`);
  return program;
}

/** Calls `visit(node, parent, key)` for each node, parents first. `false` skips the children. */
export function walk(node, visit, parent, key) {
  if (!node || visit(node, parent, key) === false) return;
  for (const childKey of visitorKeys[node.type]) {
    const child = node[childKey];
    if (Array.isArray(child)) for (const item of child) walk(item, visit, node, childKey);
    else walk(child, visit, node, childKey);
  }
}

/** The text of a string, or of a template's fixed part. */
export function textOf({ type, value }) {
  if (type === 'TemplateElement') return value.cooked ?? value.raw;
  return type === 'Literal' && typeof value === 'string' ? value : undefined;
}

const isMemberName = (node, parent, key) =>
  node.type === 'Identifier' && ['key', 'property'].includes(key) && !parent.computed;

/** Whether a node uses a variable, as opposed to naming a member, a declaration or an export. */
export const isReference = (node, parent, key) =>
  node.type === 'Identifier' &&
  !isMemberName(node, parent, key) &&
  !['id', 'imported', 'exported', 'local', 'label'].includes(key);
