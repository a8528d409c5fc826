// WebKit's driver cannot repeat a key, and loses track of two held mouse buttons.
// So input goes in through the X server, as that of a real keyboard and mouse does.

const KEYSYMS = {
  Space: 'space',
  Tab: 'Tab',
  Enter: 'Return',
  Escape: 'Escape',
  ShiftLeft: 'Shift_L',
  ControlLeft: 'Control_L',
  AltLeft: 'Alt_L',
};
const BUTTONS = { left: 1, middle: 2, right: 3 };

const NOTCH = 120;
/** WebKitGTK scrolls by the view's height to the power of 2/3 for each notch. */
const VIEW_HEIGHT = Math.ceil(NOTCH ** 1.5);

function keysymOf(code) {
  const keysym =
    KEYSYMS[code] ??
    /^Arrow(.+)/.exec(code)?.[1] ??
    /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
  if (!keysym) throw new Error(`Add the X name of ${code} to test/webkit/input.mjs.`);
  return keysym;
}

const twoFrames = (done) => requestAnimationFrame(() => requestAnimationFrame(() => done()));

/** See `setup.ts`, which runs in the test's frame. */
function nextRepeat(done) {
  document.activeElement.contentWindow.onWantedRepeat = () => done();
}

/** Sizes and focuses the window, and returns the `keyboard` and `mouse` of the shared commands. */
export async function attachInput({ send, evaluate, xdotool }) {
  await send('/window/rect', { x: 0, y: 0, width: 1100, height: VIEW_HEIGHT });
  await evaluate(twoFrames);
  const toolbar = VIEW_HEIGHT - (await evaluate((done) => done(innerHeight)));
  await send('/window/rect', { width: 1100, height: VIEW_HEIGHT + toolbar });
  // There is no window manager to do this.
  await xdotool('search', '--sync', '--onlyvisible', '--class', 'MiniBrowser', 'windowfocus');

  async function act(...command) {
    await xdotool(...command);
    await evaluate(twoFrames);
  }
  const held = new Set();
  return {
    keyboard: {
      down(code) {
        if (held.has(code)) return evaluate(nextRepeat);
        held.add(code);
        return act('keydown', keysymOf(code));
      },
      tap(codes) {
        for (const code of codes) held.delete(code);
        return act(
          ...codes.flatMap((code) => ['keydown', keysymOf(code)]),
          ...codes.toReversed().flatMap((code) => ['keyup', keysymOf(code)]),
        );
      },
      up(code) {
        held.delete(code);
        return act('keyup', keysymOf(code));
      },
    },
    mouse: {
      move: (x, y) => act('mousemove', Math.round(x), Math.round(y) + toolbar),
      down: ({ button }) => act('mousedown', BUTTONS[button]),
      up: ({ button }) => act('mouseup', BUTTONS[button]),
      async wheel(deltaX, deltaY) {
        if (deltaX % NOTCH || deltaY % NOTCH)
          throw new Error(`In WebKit the wheel turns by multiples of ${NOTCH}.`);
        if (deltaY) await act('click', '--repeat', Math.abs(deltaY) / NOTCH, deltaY < 0 ? 4 : 5);
        if (deltaX) await act('click', '--repeat', Math.abs(deltaX) / NOTCH, deltaX < 0 ? 6 : 7);
      },
    },
  };
}
