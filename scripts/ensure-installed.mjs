// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed the lockfile.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  if (folder === '' || optional) return true;
  const manifest = `${folder}/package.json`;
  // The lockfile leaves out a version's build metadata.
  return existsSync(manifest) && readJson(manifest).version.split('+')[0] === version;
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing dependencies...');
  execSync('npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund', {
    stdio: 'inherit',
  });
}
