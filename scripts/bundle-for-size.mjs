// Bundles the built package as a game's production build would, for size-limit to weigh.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

const OUT = resolve('node_modules/.cache/size');
const IMPORTS = {
  base: '{ defineActionMap, button, axis, vector, delta, point, useActionMap }',
  everything: '*',
};

/** One from behind `if (DEV)`, and one from a conditional. */
const DEVELOPMENT_TEXTS = ['close the tab', 'Give each map its own id'];

mkdirSync(OUT, { recursive: true });
for (const [name, imports] of Object.entries(IMPORTS)) {
  const input = `${OUT}/${name}.entry.js`;
  writeFileSync(input, `export ${imports} from ${JSON.stringify(resolve('dist/index.js'))};`);
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      target: 'es2022',
      rolldownOptions: { input, preserveEntrySignatures: 'strict', external: [/^react($|\/)/] },
    },
  });
  const { code } = output[0];
  const leaked = DEVELOPMENT_TEXTS.find((text) => code.includes(text));
  if (leaked) throw new Error(`The development message "${leaked}" is in the production bundle.`);
  writeFileSync(`${OUT}/${name}.js`, code);
}
