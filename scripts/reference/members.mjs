// One row of a table: a parameter, an option, a prop or a part of a result.
import { SymbolFlags } from 'typescript/sync';

const DEFAULT_SENTENCE = /(?:^| )Defaults to (.*)\.$/;
const PARAM_HYPHEN = /^- /;

const isOwn = (symbol) => symbol.declarations.some(({ path }) => !path.includes('/node_modules/'));

export const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

/** A type as the source has it, less what only the compiler needs. */
export const plainType = (text) =>
  oneLine(text)
    .replace(/\/\*\*.*?\*\/ /g, '')
    .replace(/this: void(, )?|readonly /g, '')
    .replace(/NoInfer<((?:[^<>]|<[^<>]*>)*)>/g, '$1')
    .replace(/<MapActions>|(?<=<)MapActions, /g, '')
    .replace(/\( | ?,? \)/g, (bracket) => bracket.trim().replace(', ', ''))
    .replace(/(?<=^|=> |: )\| |;(?= \})/g, '');

function writtenType(node, isOptional) {
  if (!node.type) return undefined;
  if (node.parameters) {
    const parameters = node.parameters.map((parameter) => parameter.getText()).join(', ');
    return plainType(`(${parameters}) => ${node.type.getText()}`);
  }
  // `Checked<Given>` only makes the compiler catch a misspelt name. A reader needs what it may be.
  const text = plainType(node.type.getText()).replace(/Checked<(\w+)>/, (_, given) =>
    node.parent.typeParameters.find(({ name }) => name.text === given).constraint.getText(),
  );
  return isOptional ? text.replace(/ \| undefined$/, '').replace(/^\((\(.*=>.*)\)$/, '$1') : text;
}

/** The types that `text` names, as symbols. `describeTypes` swaps each for its glossary entry's id. */
export function namesIn(checker, text, node) {
  const words = text.replace(/'.*?'/g, '').match(/(?<![.\w])[A-Z]\w*/g) ?? [];
  const found = words.map((word) => {
    const symbol = checker.resolveName(
      word,
      SymbolFlags.Type | SymbolFlags.Alias,
      node.type ?? node,
    );
    return [word, symbol?.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol];
  });
  return Object.fromEntries(found.filter(([, symbol]) => symbol && isOwn(symbol)));
}

export function choicesOf(type) {
  const parts = type.isUnionType() ? type.getTypes() : [];
  const isChoice = parts.length > 0 && parts.every((part) => part.isStringLiteralType());
  return isChoice ? parts.map(({ value }) => value) : undefined;
}

export function describeMember(
  checker,
  symbol,
  isOptional = !!(symbol.flags & SymbolFlags.Optional),
) {
  const type = checker.getTypeOfSymbol(symbol);
  const choices = choicesOf(isOptional ? type.getNonNullableType() : type);
  const comment = oneLine(symbol.getDocumentationComment(checker)).replace(PARAM_HYPHEN, '');
  const node = symbol.declarations.at(-1).resolve();
  const text =
    choices?.map((choice) => `'${choice}'`).join(' | ') ??
    writtenType(node, isOptional) ??
    checker.typeToString(type);
  return {
    name: symbol.name,
    type: text,
    names: namesIn(checker, text, node),
    choices,
    isOptional,
    default: DEFAULT_SENTENCE.exec(comment)?.[1],
    description: comment.replace(DEFAULT_SENTENCE, ''),
  };
}

const isPublic = (checker, symbol) =>
  isOwn(symbol) && !symbol.getJsDocTags(checker).some(({ name }) => name === 'internal');

/** What the package declares of a type, or of a list's items: not the props of a DOM element. */
export function describeMembers(checker, type) {
  const whole = type.getNonNullableType();
  const item = checker.isArrayType(whole) ? checker.getTypeArguments(whole)[0] : whole;
  return item
    .getProperties()
    .filter((symbol) => isPublic(checker, symbol))
    .map((symbol) => describeMember(checker, symbol))
    .sort((a, b) => a.isOptional - b.isOptional);
}
