// The glossary: each type of the package that a table names, and each that those name in turn.
import { SymbolFlags } from 'typescript/sync';
import { choicesOf, describeMembers, namesIn, oneLine, plainType } from './members.mjs';

// The definition of a computed type is a program, which says less to a reader than its comment.
const COMPUTED = / extends .* \? |keyof |typeof |\$\{/;
const MOST_CHOICES = 30;

function describeParameter(checker, node) {
  const type = node.constraint && plainType(node.constraint.getText());
  return {
    description: 'Stands for a type of your own, which TypeScript infers from what you pass.',
    definition: type ? { type: `extends ${type}`, names: namesIn(checker, type, node) } : undefined,
    members: [],
  };
}

function describeType(checker, symbol) {
  const node = symbol.declarations[0].resolve();
  if (symbol.flags & SymbolFlags.TypeParameter) return describeParameter(checker, node);
  const description = oneLine(symbol.getDocumentationComment(checker));
  if (!(symbol.flags & SymbolFlags.TypeAlias)) {
    const members = describeMembers(checker, checker.getDeclaredTypeOfSymbol(symbol));
    return { description, members };
  }
  const choices = choicesOf(checker.getDeclaredTypeOfSymbol(symbol));
  const type =
    choices?.length <= MOST_CHOICES
      ? choices.map((choice) => `'${choice}'`).join(' | ')
      : plainType(node.type.getText());
  const definition = COMPUTED.test(type)
    ? undefined
    : { type, names: namesIn(checker, type, node) };
  return { description, definition, members: [] };
}

/** Returns the glossary by id, and puts those ids in place of the symbols in each `names`. */
export function describeTypes(checker, reference) {
  const types = {};
  const ids = new Map();

  function idOf(symbol) {
    const { name, flags, declarations } = symbol;
    // Type parameters of one name and one constraint share an entry.
    const key =
      flags & SymbolFlags.TypeParameter
        ? `${name} ${declarations[0].resolve().constraint?.getText()}`
        : symbol.id;
    if (ids.has(key)) return ids.get(key);
    const namesakes = Object.values(types).filter((type) => type.name === name).length;
    const id = namesakes ? `${name}-${namesakes + 1}` : name;
    ids.set(key, id);
    types[id] = { name, ...describeType(checker, symbol) };
    visit(types[id]);
    return id;
  }

  function visit({ names = {}, ...parts }) {
    for (const [word, symbol] of Object.entries(names)) names[word] = idOf(symbol);
    for (const part of Object.values(parts)) if (typeof part === 'object') visit(part);
  }

  visit(reference);
  return types;
}
