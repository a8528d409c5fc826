import { expect, inject, test } from 'vitest';
import { createProject, openInChromium, serveFiles } from './project.js';

const page = `<!doctype html>
  <link rel="icon" href="data:," />
  <script type="importmap">
    { "imports": {
      "react-game-input/core": "./node_modules/react-game-input/dist/core/index.js",
      "pure-rand/generator/xoroshiro128plus": "./node_modules/pure-rand/lib/esm/generator/xoroshiro128plus.js",
      "pure-rand/distribution/uniformInt": "./node_modules/pure-rand/lib/esm/distribution/uniformInt.js"
    } }
  </script>
  <script type="module">
    import { button, createInputManager, defineActionMap } from 'react-game-input/core';
    const manager = createInputManager();
    manager.start();
    manager.activate(defineActionMap('plain', { jump: button('Space', { misspelt: true }) }), {
      onPress: { jump: () => (document.title = 'Jumped, and process is ' + typeof process) },
    });
  </script>`;

test('the core plays in a page with no bundler, as in production', async () => {
  const root = await createProject([inject('tarball')], { 'index.html': page });
  const tab = await openInChromium(await serveFiles(root, '.'));
  await tab.page.keyboard.press('Space');
  expect([await tab.page.title(), tab.problems]).toEqual(['Jumped, and process is undefined', []]);
});
