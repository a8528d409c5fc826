// @vitest-environment node
import { EngineError, createFlightRecorder, parseCrashReport } from 'react-game-input/core';
import { minimizeReport, replayReport } from 'react-game-input/testing';
import { expect, test } from 'vitest';
import { createRig } from '../core/helpers.js';
import { shop } from './games.js';

/** A game that puts the text into every part of its report. */
function crashWith(text) {
  const game = {
    maps: [shop],
    create: () => ({ from: text, nested: JSON.stringify({ text }), lives: 3 }),
    step(_, { log }) {
      log(text);
      const cause = Object.assign(new Error(text), { name: text, stack: text });
      throw new EngineError(text, { code: text, cause, context: { [text]: [text] } });
    },
    save: JSON.stringify,
    load: JSON.parse,
  };
  const rig = createRig();
  rig.connectGamepad({ id: text });
  const input = rig.manager.activate(shop);
  const recorder = createFlightRecorder(rig.manager, game, input, { version: text });
  let report;
  try {
    recorder.step({ dt: 0.1 });
  } catch (error) {
    report = recorder.createReport(error);
  }
  return { game, recorder, report };
}

test.each([
  ['    at step (https://a.io/?auth=SECRET:10:5)', '    at step (https://a.io/:10:5)'],
  ['    at #fire (http://a.io:80/g.js?t=1#SECRET:1:2)', '    at #fire (http://a.io:80/g.js:1:2)'],
  ['#fire@https://a.io/g.js?a=(b)&c=SECRET:10:5', '#fire@https://a.io/g.js:10:5'],
  ['Failed (https://a.io/x?SECRET).', 'Failed (https://a.io/x).'],
  ['No "/a.json?SECRET" here', 'No "/a.json" here'],
  ['https://a.io#/room/SECRET', 'https://a.io'],
  ['wss://SECRET:SECRET@a.io/play', 'wss://a.io/play'],
  ['https://SECRET@a.io/', 'https://a.io/'],
  ['https://me:a/b#c@SECRET@a.io/', 'https://a.io/'],
  ['https://a.io:8080/?mail=me@SECRET.org', 'https://a.io:8080/'],
  ['http://[::1]:80?mail=me:x@SECRET.org', 'http://[::1]:80'],
  ['me:SECRET@a.io/db', 'a.io/db'],
  ['blob:https://a.io/1#SECRET', 'blob:https://a.io/1'],
  ['//a.io?SECRET', '//a.io'],
  ['GET /api/me?SECRET failed', 'GET /api/me failed'],
  ['level.json#SECRET', 'level.json'],
  ['login?key=SECRET', 'login'],
  ['at ?auth=SECRET', 'at '],
  ['#access_token=SECRET', ''],
  ['https://a.io/?name=Jo Bo&key=SECRET is down', 'https://a.io/  is down'],
  ['https://a.io/?q={"a":1}&key=SECRET', 'https://a.io/'],
  ['Got {"at":"https:\\/\\/a.io\\/?SECRET","n":1}', 'Got {"at":"https://a.io/}'],
  ['/go/https%3A%2F%2Fa.io%2F%3Fkey%3DSECRET', '/go/https://a.io/'],
  [`https://me:${'SECRET'.repeat(100)}@a.io/`, 'https://a.io/'],
])('no part of a report keeps the secret of an address (%#)', (text, left) => {
  const { game, report } = crashWith(text);
  const file = JSON.stringify(report);
  expect(file).not.toContain('SECRET');
  expect([report.errors[0].message, report.log[0].message]).toEqual([left, left]);
  expect(parseCrashReport(file).ok).toBe(true);
  expect(replayReport(game, file)).toMatchObject({ reproduced: true, state: { lives: 3 } });
  expect(JSON.stringify(minimizeReport(game, file))).not.toContain('SECRET');
});

test.each([
  'Is it #ff8800? Player #2 and/or a?.b, or this.#x',
  '#..P..#\n#.?==/#\n###/.##',
  'orc:3@4,5 & 100%',
  '    at http://localhost:5173/@fs/game/node_modules/@scope/a.js:1:2',
])('what is no secret of an address stays as it is: %j', (text) => {
  const { game, report } = crashWith(text);
  expect(report.errors[0].message).toBe(text);
  expect(report.recording.segments[0].state).toBe(game.save(game.create()));
});

test('a location in an error’s context loses the same parts', () => {
  const { href, pathname, search, hash, password } = new URL('https://me:pw@a.io/b?c#d');
  const context = { href, pathname, search, hash, password };
  const { errors } = crashWith('').recorder.createReport(new EngineError('Lost', { context }));
  expect(errors[0].context).toEqual({ href: 'https://a.io/b', pathname: '/b' });
});
