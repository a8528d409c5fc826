const { default: jsdom } = await import(process.argv[2]);
const { window } = new jsdom.JSDOM('', { url: 'http://localhost', pretendToBeVisual: true });
for (const name of Object.getOwnPropertyNames(window)) {
  if (!(name in globalThis)) globalThis[name] = window[name];
}
const { playWithRig } = await import('./rig.js');
console.log(JSON.stringify(playWithRig()));
window.close();
