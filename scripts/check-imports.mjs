// Checks the direction of the source's imports, those of types included.
import { checkImports } from './imports/rules.mjs';

const problems = checkImports('.');
for (const problem of problems) console.error(problem);
if (problems.length) process.exitCode = 1;
else console.log('Every import points the right way.');
