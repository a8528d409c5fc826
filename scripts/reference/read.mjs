// Describes each public hook and component from the source's types and comments.
import { resolve } from 'node:path';
import { API, SymbolFlags } from 'typescript/sync';
import { listEntries } from '../entries.mjs';
import { describeMember, describeMembers, namesIn, oneLine, plainType } from './members.mjs';
import { describeTypes } from './types.mjs';

const HOOK_OR_COMPONENT = /^(use[A-Z]|[A-Z][a-z])/;

/** The text of a declaration's comment, up to its first tag. Overloads each have their own. */
const summaryOf = (node) =>
  oneLine(/\/\*\*(.*?)(?:\*\/|\* @)/s.exec(node.getFullText())[1].replace(/^ *\*/gm, ''));

function describeParameter(checker, symbol) {
  const isOptional = checker.isOptionalParameter(symbol.valueDeclaration.resolve());
  const type = checker.getTypeOfSymbol(symbol).getNonNullableType();
  // The compiler numbers a parameter that is destructured.
  const name = symbol.name.startsWith('__') ? 'options' : symbol.name;
  const [argument] = type.getCallSignatures()[0]?.getParameters() ?? [];
  const inner = name === 'options' ? type : argument && checker.getTypeOfSymbol(argument);
  return {
    ...describeMember(checker, symbol, isOptional),
    name,
    members: inner ? describeMembers(checker, inner) : [],
  };
}

function describeHook(checker, symbol, signatures) {
  const calls = signatures.map((signature) => {
    const node = signature.declaration.resolve();
    const parameters = signature.getParameters().map((each) => describeParameter(checker, each));
    const list = parameters.map(({ name, isOptional }) => (isOptional ? `${name}?` : name));
    const type = `${symbol.name}(${list.join(', ')}): ${plainType(node.type.getText())}`;
    return { parameters, type, names: namesIn(checker, type, node) };
  });
  const returns = symbol.getJsDocTags(checker).find(({ name }) => name === 'returns');
  return {
    kind: 'hook',
    calls: calls.map(({ type, names }) => ({ type, names })),
    parameters: calls[0].parameters,
    returns: oneLine(returns?.text ?? ''),
    results: describeMembers(checker, signatures[0].getReturnType()),
  };
}

function describeComponent(checker, [signature]) {
  const props = checker.getTypeOfSymbol(signature.getParameters()[0]);
  return {
    kind: 'component',
    props: describeMembers(checker, props),
    takesDomProps: !!props.getProperty('onPointerDown'),
  };
}

function describeExport(checker, exported) {
  const { name, flags } = exported;
  if (!HOOK_OR_COMPONENT.test(name)) return undefined;
  const symbol = flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const signatures = checker.getTypeOfSymbol(symbol).getCallSignatures();
  if (signatures.length === 0) return undefined;
  return name.startsWith('use')
    ? {
        name,
        summary: summaryOf(signatures[0].declaration.resolve()),
        ...describeHook(checker, symbol, signatures),
      }
    : {
        name,
        summary: oneLine(symbol.getDocumentationComment(checker)),
        ...describeComponent(checker, signatures),
      };
}

/** The exports by name and the types that they name, as `stories/docs/reference.d.ts` declares. */
export function readReference(root = '.') {
  const api = new API();
  try {
    const openProjects = [resolve(root, 'tsconfig.build.json')];
    const [{ checker }] = api.createSnapshot({ openProjects }).getProjects();
    const reference = {};
    for (const { subpath, source } of listEntries(root)) {
      const module = checker.getSymbolOfSourceFile(resolve(root, source));
      for (const exported of checker.getExportsOfModule(module)) {
        const page = describeExport(checker, exported);
        if (page) reference[page.name] = { ...page, entry: `react-game-input${subpath}` };
      }
    }
    return { reference, types: describeTypes(checker, reference) };
  } finally {
    api.close();
  }
}
