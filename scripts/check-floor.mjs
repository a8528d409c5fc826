import { readFileSync } from 'node:fs';
import { filesIn } from './files.mjs';
import { FLOOR, tooNewInScripts, tooNewInStyles } from './floor/too-new.mjs';

const read = (pattern) =>
  filesIn('src', pattern).map((file) => [`src/${file}`, readFileSync(`src/${file}`, 'utf8')]);

const problems = [
  ...tooNewInScripts(read(/\.tsx?$/)),
  ...read(/\.css$/).flatMap(([file, css]) => tooNewInStyles(file, css)),
];
if (problems.length) {
  console.error(`Chromium ${FLOOR} lacks these:\n${[...new Set(problems)].join('\n')}`);
  console.error('Use an older way, or test for it and list it in scripts/floor/too-new.mjs.');
  process.exitCode = 1;
}
