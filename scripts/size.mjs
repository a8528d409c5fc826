// Bundles the built package as games do. It fails if an import is over its ceiling, or if a
// development text is in a production bundle or missing from a development one.
// An argument limits the features to those whose names have it: `npm run size -- Remap`.
import { transformSync } from 'esbuild';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { listEntries } from './entries.mjs';
import { filesIn } from './files.mjs';
import { BUNDLERS } from './size/bundlers.mjs';
import { BASE, FEATURES, TOTALS } from './size/ceilings.mjs';
import { developmentTexts, stringsOf } from './size/development-texts.mjs';

const WORK = resolve('node_modules/.cache/size');
const entries = listEntries();
const problems = new Set();

function exportFrom(names, subpath = '') {
  const { built } = entries.find((entry) => entry.subpath === subpath);
  return `export ${names} from ${JSON.stringify(resolve(built))};\n`;
}

const weigh = (files) => files.reduce((sum, code) => sum + gzipSync(code, { level: 9 }).length, 0);

/** Each bundler's output, which is also left in `WORK` to be read. */
async function bundle(name, source, mode) {
  const input = `${WORK}/${name}.js`;
  writeFileSync(input, source);
  const outputs = [];
  for (const [bundler, run] of Object.entries(BUNDLERS)) {
    const { first, later } = await run(input, mode);
    const files = [...first, ...later];
    writeFileSync(`${WORK}/${name}.${bundler}.${mode}.js`, files.join('\n'));
    const strings = files.map(stringsOf).join('\n');
    outputs.push({ bundler, strings, bytes: weigh(first), laterBytes: weigh(later) });
  }
  return outputs;
}

function findLeaks(outputs, texts) {
  for (const { bundler, strings } of outputs)
    for (const text of texts.filter((text) => strings.includes(text)))
      problems.add(`${bundler} keeps a development text in production: ${JSON.stringify(text)}`);
}

async function checkDevelopmentTexts() {
  const source = entries
    .map(({ subpath }, index) => exportFrom(`* as e${index}`, subpath))
    .join('');
  const development = await bundle('everything', source, 'development');
  const production = await bundle('everything', source, 'production');
  const texts = developmentTexts(
    'src',
    development.map(({ strings }, index) => ({
      development: strings,
      production: production[index].strings,
    })),
  );
  if (!texts.length) problems.add('No development text was found to look for.');
  for (const { bundler, strings } of development)
    for (const text of texts.filter((text) => !strings.includes(text)))
      problems.add(`${bundler} drops a text in development: ${JSON.stringify(text)}`);
  findLeaks(production, texts);
  console.log(`Looking for ${texts.length} development texts.\n`);
  return texts;
}

const printRow = (cells, label) =>
  console.log(`${cells.map((cell) => cell.padStart(9)).join('')}  ${label}`);

function report(label, bytes, ceiling, unsplitCeiling = ceiling) {
  const sizes = bytes.map((count) => count / 1000);
  printRow(
    [...sizes, ceiling].map((size) => size.toFixed(2)),
    label,
  );
  Object.keys(BUNDLERS).forEach((bundler, index) => {
    const limit = bundler === 'esbuild' ? unsplitCeiling : ceiling;
    if (sizes[index] > limit) problems.add(`Over its ceiling of ${limit} kB: ${label}`);
  });
}

mkdirSync(WORK, { recursive: true });
const texts = await checkDevelopmentTexts();

printRow([...Object.keys(BUNDLERS), 'ceiling'], 'kB, minified and gzipped');
const baseSource = exportFrom(`{ ${BASE.names} }`);
const base = await bundle('base', baseSource, 'production');
findLeaks(base, texts);
report(
  'The base',
  base.map(({ bytes }) => bytes),
  BASE.ceiling,
);

for (const [label, names, ceiling, unsplitCeiling] of TOTALS) {
  const outputs = await bundle(
    label.replace(/\W+/g, '-'),
    exportFrom(`{ ${names} }`),
    'production',
  );
  report(
    label,
    outputs.map(({ bytes }) => bytes),
    ceiling,
    unsplitCeiling,
  );
}

for (const [names, ceiling, subpath, unsplitCeiling] of FEATURES) {
  if (!names.includes(process.argv[2] ?? '')) continue;
  const source = baseSource + exportFrom(`{ ${names} }`, subpath);
  const outputs = await bundle(names.split(',')[0], source, 'production');
  findLeaks(outputs, texts);
  report(
    `+ ${names}`,
    outputs.map(({ bytes }, index) => bytes - base[index].bytes),
    ceiling,
    unsplitCeiling,
  );
  if (outputs.some(({ laterBytes }) => laterBytes))
    printRow(
      [...outputs.map(({ laterBytes }) => (laterBytes / 1000).toFixed(2)), ''],
      '  and later, on demand',
    );
}

console.log('\nStyle sheets, minified and gzipped');
for (const file of filesIn('dist', /\.css$/)) {
  const { code } = transformSync(readFileSync(`dist/${file}`, 'utf8'), {
    loader: 'css',
    minify: true,
  });
  printRow([(weigh([code]) / 1000).toFixed(2)], file);
}

for (const problem of problems) console.error(problem);
if (problems.size) process.exitCode = 1;
