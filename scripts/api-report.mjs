// Compares the built package's public API with the reports in api/. With --update it rewrites them.
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { listEntries } from './entries.mjs';

const WORK = resolve('node_modules/.cache/api');
const isUpdate = process.argv.includes('--update');
const read = (path) => readFileSync(path, 'utf8');
const problems = [];

function reportOf(name, types) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: resolve(types),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          files: [types],
          compilerOptions: {
            module: 'nodenext',
            target: 'es2022',
            strict: true,
            skipLibCheck: true,
            types: [],
          },
        },
      },
      // A type that is not exported is still part of the API if an export's signature has it.
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: WORK,
        reportTempFolder: `${WORK}/temp`,
        includeForgottenExports: true,
      },
    },
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => (message.handled = true),
  });
  const report = read(`${WORK}/${name}.api.md`);
  for (const [, line] of report.matchAll(/\(undocumented\)\n(export [^\n]*)/g))
    problems.push(`Write a doc comment for: ${line}`);
  return report.replace(/^ *\/\/ (\(undocumented\)|@public.*)\n/gm, '');
}

function stylesReport() {
  const variables = [...new Set(read('dist/styles.css').match(/--rgi-[\w-]+/g))].sort();
  return `## CSS variables\n\n${variables.map((name) => `- \`${name}\`\n`).join('')}`;
}

mkdirSync(WORK, { recursive: true });
const reports = { 'api/styles.md': stylesReport() };
for (const { subpath, types } of listEntries()) {
  const name = subpath.slice(1).replaceAll('/', '-') || 'main';
  reports[`api/${name}.md`] = reportOf(name, types);
}
for (const [file, report] of Object.entries(reports)) {
  if (isUpdate) writeFileSync(file, report);
  else if (!existsSync(file) || read(file) !== report)
    problems.push(
      `${file} is out of date. If the change is meant, run \`npm run api -- --update\`.`,
    );
}
for (const problem of problems) console.error(problem);
if (problems.length) process.exitCode = 1;
else console.log(`The public API matches its ${Object.keys(reports).length} reports.`);
