// @vitest-environment node
import { readFileSync } from 'node:fs';
import {
  EngineError,
  createFlightRecorder,
  createRecorder,
  createReplay,
  defineActionMap,
  parseCrashReport,
  parseRecording,
  vector,
} from 'react-game-input/core';
import { minimizeReport, replayReport } from 'react-game-input/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createRig } from '../core/helpers.js';
import { market, seeded, shop } from './games.js';

const MIB = 2 ** 20;
afterEach(() => vi.restoreAllMocks());

describe('what a recorder keeps', () => {
  test('is at least ten minutes of four busy players, if `keep` asks for that', () => {
    const sticks = defineActionMap('sticks', {
      move: vector('Pad.LeftStick'),
      aim: vector('Pad.RightStick'),
    });
    const game = {
      maps: [sticks, sticks, sticks, sticks],
      create: () => ({ x: 0 }),
      step: (world, { inputs }) => inputs.forEach((input) => (world.x += input.read().aim.x)),
      save: JSON.stringify,
      load: JSON.parse,
    };
    const rig = createRig();
    const random = seeded(1);
    const pads = game.maps.map(() => rig.connectGamepad());
    const inputs = game.maps.map((map, player) => rig.manager.activate(map, { player }));
    const onLimit = vi.fn();
    const recorder = createFlightRecorder(rig.manager, game, inputs, { keep: 600_000, onLimit });
    for (let tick = 0; tick < 60 * 900; tick++) {
      for (const pad of pads) {
        pad.move('Pad.LeftStick', random(), random());
        pad.move('Pad.RightStick', random(), random());
      }
      rig.advance(1000 / 60);
      recorder.step({ dt: 1 / 60 });
    }
    const { recording } = parseRecording(JSON.stringify(recorder.createReport('trouble')));
    expect(recording.segments.length).toBeGreaterThan(6);
    expect(recording.duration).toBeGreaterThanOrEqual(600_000);
    expect(recording.duration).toBeLessThan(800_000);
    expect(createReplay(game, recording, { trustStart: true }).run()).toEqual(recorder.state);
    expect(onLimit).not.toHaveBeenCalled();
  });

  // Each of these characters takes six bytes in a file.
  const padding = '\0'.repeat(5 * MIB);
  const heavy = { ...market, save: () => padding, load: market.create };
  const play = (recorder) => Array.from({ length: 12 }, () => recorder.step({ dt: 1 }));
  const sizeOf = ({ segments }) => segments.length * 30 * MIB;

  test('ends at the limit of a file, which is reported once', () => {
    const onLimit = vi.fn();
    const input = createRig().manager.activate(shop);
    const recorder = createRecorder(heavy, input, { checkpointEvery: 1000, onLimit });
    play(recorder);
    expect(sizeOf(recorder.getRecording())).toBe(210 * MIB);
    expect([recorder.tick, recorder.getRecording().isCut]).toEqual([12, true]);
    expect(onLimit).toHaveBeenCalledOnce();
  });

  test('is the latest play that fits a file, and a crash report says so', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { manager } = createRig();
    const options = { keep: 600_000, checkpointEvery: 1000 };
    const recorder = createFlightRecorder(manager, heavy, manager.activate(shop), options);
    play(recorder);
    const { recording, log } = recorder.createReport('trouble');
    expect(recording.segments.map(({ tick }) => tick)).toEqual([5, 6, 7, 8, 9, 10, 11]);
    expect(log).toMatchObject([{ message: expect.stringContaining('limit of 240 MiB') }]);
    expect(warn).toHaveBeenCalledOnce();
  });
});

describe('a large file', () => {
  const read = (name) =>
    readFileSync(new URL(`../fixtures/replay/${name}`, import.meta.url), 'utf8');
  const report = read('crash-report-v1.json');
  const rows = `[${'{"a":"}\\""},'.repeat(MIB / 8)}0]`;
  const header = '"format":"react-game-input/crash-report"';
  const filledWith = (value, count = MIB) =>
    `{${header},"version":1,"recording":{"segments":[${`${value},`.repeat(count)}0]}}`;
  const falseSegment = '{"tick":[[[[]]]],"ticks":[[[]]],"state":0,"random":0,"input":0}';
  const open = (parse) => (file) => {
    throw parse(file).error;
  };

  describe.each([
    ['parseRecording', open(parseRecording)],
    ['parseCrashReport', open(parseCrashReport)],
    ['replayReport', (file) => replayReport(market, file)],
    ['minimizeReport', (file) => minimizeReport(market, file)],
  ])('is refused unparsed by %s', (_, load) => {
    test.each([
      ['a list', 'wrong-format', rows],
      ['an object', 'wrong-format', `{"rows":${rows}}`],
      ['an object around a report', 'wrong-format', `{"last":${report},"rows":${rows}}`],
      ['a profile', 'wrong-format', `{"format":"react-game-input/profile","rows":${rows}}`],
      ['a later version', 'newer-version', `{${header},"rows":${rows},"version":2}`],
      ['only a header', 'corrupt', `{${header},"version":1,"rows":${rows}}`],
      ['cut short', 'truncated', `{${header},"version":1,"rows":${rows}`],
      ['full of objects', 'corrupt', filledWith('{}')],
      ['full of lists', 'corrupt', filledWith('[]')],
      ['full of keys', 'corrupt', filledWith('{"a":0,"b":0,"c":0,"d":0,"e":0}', 2 ** 17)],
      ['full of false segments', 'corrupt', filledWith(falseSegment, 2 ** 16)],
      ['blank', 'truncated', ' '.repeat(2 * MIB)],
    ])('when it is %s', (_, code, text) => {
      const parse = vi.spyOn(JSON, 'parse');
      for (const file of [text, Buffer.from(text)])
        expect(() => load(file)).toThrow(expect.objectContaining({ code }));
      expect(() => load(Buffer.from(text, 'utf16le'))).toThrow(EngineError);
      expect(parse.mock.calls.filter(([given]) => given.length > 200)).toHaveLength(0);
    });
  });

  test('loads with a checkpoint on each of 100,000 ticks', () => {
    const input = createRig().manager.activate(shop);
    const recorder = createRecorder(market, input, { checkpointEvery: 1 });
    for (let i = 0; i < 100_000; i++) recorder.step({ dt: 0.01 });
    const { recording } = parseRecording(JSON.stringify(recorder.getRecording()));
    expect(recording.segments).toHaveLength(100_000);
  });

  describe.each(['recording-v1.json', 'crash-report-v1.json'])('%s', (name) => {
    const text = `{"note":"é{\\\\","rows":${rows},${read(name).trim().slice(1)}`;
    const utf16 = () => Buffer.from(`\uFEFF${text}`, 'utf16le');
    test.each([
      ['with its format behind other fields', () => text],
      ['with escapes', () => text.replace('"format"', '"f\\u006Frmat"').replace('t/', 't\\/')],
      ['with its format given twice', () => `{"format":"other",${text.slice(1)}`],
      ['with a byte order mark', () => Buffer.from(`\uFEFF\r\n${text}`)],
    ])('still loads %s', (_, make) => {
      const original = parseRecording(read(name)).recording;
      expect(parseRecording(make()).recording?.segments).toEqual(original.segments);
    });

    test.each([
      ['in Windows-1252', () => Buffer.from(text, 'latin1')],
      ['in UTF-16', utf16],
      ['in big-endian UTF-16', () => utf16().swap16()],
      ['in a code block', () => `\`\`\`{json}\r\n${text}\r\n\`\`\``],
    ])('is refused %s, with the form that it must have', (_, make) => {
      expect(parseRecording(make()).error.message).toContain('must be the exported JSON, as UTF-8');
    });
  });
});
