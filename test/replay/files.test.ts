// @vitest-environment node
import { readFileSync } from 'node:fs';
import {
  axis,
  createReplay,
  defineActionMap,
  parseCrashReport,
  parseRecording,
} from 'react-game-input/core';
import { minimizeReport, replayReport } from 'react-game-input/testing';
import { describe, expect, test } from 'vitest';
import { arena, brawl, market, seeded } from './games.js';

const read = (name) => readFileSync(new URL(`../fixtures/replay/${name}`, import.meta.url), 'utf8');
const recordingText = read('recording-v1.json');
const reportText = read('crash-report-v1.json');
const edited = (text, fields) => JSON.stringify({ ...JSON.parse(text), ...fields });

describe('version 1', () => {
  test('a recording replays to the state that it was made with', () => {
    const replay = createReplay(brawl, parseRecording(recordingText, brawl).recording);
    expect(replay.run()).toEqual({
      x: 6.753255885523327,
      y: -1.8186022351940265,
      angle: 16.303984578698874,
      jumps: 4.735007561510429,
      power: 1187.0603569131695,
      trail: 855954.5145904422,
    });
    expect([replay.tick, replay.divergedAt]).toEqual([143, undefined]);
  });

  test('its seed still gives the same start, with no checkpoint to load', () => {
    const recording = JSON.parse(recordingText);
    const replay = createReplay({ ...brawl, load: undefined }, recording);
    expect(replay.state).toEqual(JSON.parse(recording.segments[0].state));
  });

  test('a crash report replays, minimises and opens as a recording', () => {
    expect(replayReport(market, reportText)).toMatchObject({ reproduced: true, tick: 16 });
    const { inputs } = minimizeReport(market, reportText);
    expect(inputs.map(({ action }) => action)).toEqual(['open', 'sell', 'equip']);
    expect(parseRecording(reportText, market).recording).toEqual(JSON.parse(reportText).recording);
  });
});

describe.each([
  ['recording', parseRecording, recordingText],
  ['report', parseCrashReport, reportText],
])('a %s file', (field, parse, text) => {
  const sortKeys = (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value;
  const utf16 = () => Buffer.from(`\uFEFF${text}`, 'utf16le');

  test.each([
    ['with a byte order mark and CRLF', () => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['with its keys sorted', () => JSON.stringify(JSON.parse(text), sortKeys)],
    ['as an ArrayBuffer', () => new TextEncoder().encode(text).buffer],
    [
      'as bytes with a byte order mark and CR',
      () => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r')}`),
    ],
    ['as an object', () => JSON.parse(text)],
  ])('loads %s', (_, make) => {
    expect(parse(make())).toEqual({ ok: true, [field]: JSON.parse(text) });
  });

  test.each([
    ['in UTF-16', utf16],
    ['in big-endian UTF-16', () => utf16().swap16()],
    ['in a Markdown code block', () => `\`\`\`json\n${text}\`\`\`\n`],
    ['in Windows-1252', () => Buffer.from(edited(text, { note: 'é' }), 'latin1')],
  ])('is refused %s, with the form that it must have', (_, make) => {
    expect(parse(make()).error.message).toContain('must be the exported JSON, as UTF-8');
  });

  test.each([
    ['truncated', /cut short/, () => Buffer.from(edited(text, { note: 'é' })).subarray(0, -3)],
    ['truncated', /empty/, () => ''],
    ['truncated', /cut short/, () => text.slice(0, text.length / 2)],
    ['corrupt', /not valid JSON/, () => text.replace(',', ';')],
    ['corrupt', /checksum/, () => text.replace('"input": "', '"input": "AAAA')],
    ['corrupt', /"segments"/, () => text.replace('"ticks"', '"tocks"')],
    ['newer-version', /version 2.*Update/, () => edited(text, { version: 2 })],
    ['wrong-format', /is not a/, () => '<!doctype html>'],
    ['wrong-format', /is not a/, () => null],
    ['wrong-format', /"profile"/, () => edited(text, { format: 'react-game-input/profile' })],
    ['too-large', /256 MiB/, () => new Uint8Array(256 * 2 ** 20 + 1)],
  ])('is refused as %s, with %s', (code, message, make) => {
    expect(parse(make())).toMatchObject({
      ok: false,
      error: { code, message: expect.stringMatching(message) },
    });
  });

  test('mangled at random, is refused or still holds the same recording', () => {
    const random = seeded(11);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const junk = [null, -1, 1.5, 1e300, '', 'x', [], {}, [[]], [null], true, undefined];
    const mangleText = () => {
      const at = Math.floor(random() * text.length);
      const rest = text.slice(at + pick([0, 1, 1, 40, Infinity]));
      return text.slice(0, at) + pick(['', '9', 'A', '"', '{', '-', '\0']) + rest;
    };
    const mangleValue = () =>
      JSON.stringify(JSON.parse(text), (key, value) =>
        key && random() < 0.02 ? pick(junk) : value,
      );
    const recordingIn = (value) => value.recording ?? value;
    const original = recordingIn(JSON.parse(text));
    const results = Array.from({ length: 2000 }, (_, i) =>
      parse(i % 2 ? mangleText() : mangleValue()),
    );

    const loaded = results.filter(({ ok }) => ok).map((result) => recordingIn(result[field]));
    expect(loaded).toEqual(loaded.map(() => original));
    expect(results.map(({ error }) => error?.code)).toEqual(
      expect.arrayContaining([undefined, 'corrupt', 'truncated', 'wrong-format']),
    );
  });
});

test.each([
  [market, 'the map "arena", not "shop"'],
  [{ maps: [arena, arena] }, 'the maps "arena", not "arena", "arena"'],
  [{ maps: [defineActionMap('arena', { ...arena.actions, jump: axis([]) })] }, 'the button "jump"'],
])('a recording for another map is refused by name (%#)', (simulation, message) => {
  expect(parseRecording(recordingText, simulation).error).toMatchObject({
    code: 'other-map',
    message: expect.stringContaining(message),
  });
  expect(() => createReplay(simulation, JSON.parse(recordingText))).toThrow(message);
});
