import { readdirSync } from 'node:fs';
import { sep } from 'node:path';

/** The files at any depth of `folder` whose names match, from `folder` and with forward slashes. */
export const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => file.replaceAll(sep, '/'))
    .sort((a, b) => a.localeCompare(b));
