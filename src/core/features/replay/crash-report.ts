import type { Binding } from '../../model/maps/types.js';
import type { Activation } from '../../runtime/actions/activation.js';
import { isCount, isListOf, isObject, isText } from '../../support/predicates.js';
import { attempt, type Refusal } from '../../support/refusal.js';
import type { Needs } from '../parts.js';
import type { ReportedError } from './describe-error.js';
import { checkFields, checkHeader, readJson, type FileSource } from './file.js';
import { checkRecording, sealRecording, type Recording } from './recording.js';
import { redact } from './redact.js';

/** What a flight recorder knows of a crash. It is plain data, and holds no typed text. */
export interface CrashReport {
  readonly format: 'react-game-input/crash-report';
  readonly version: 1;
  /** An ISO 8601 time. */
  readonly createdAt: string;
  readonly gameVersion: string | null;
  /** What was thrown, and then each of its causes. */
  readonly errors: readonly ReportedError[];
  /** The tick whose step threw, or `null` if the error came from elsewhere. */
  readonly tick: number | null;
  readonly browser: Readonly<Record<string, unknown>>;
  readonly devices: readonly { kind: string; id: string; player: number | null }[];
  /** The recorded and the active maps, with the bindings that were in force. */
  readonly maps: readonly {
    id: string;
    player: number | null;
    bindings: Readonly<Record<string, readonly Binding[]>>;
  }[];
  readonly log: readonly { tick: number; message: string }[];
  readonly recording: Recording;
}

export type SetupHost = Needs<'units' | 'activations' | 'page'>;

/** The page's address is left out, since it can hold a token. */
export function describeSetup(
  host: SetupHost,
  recorded: readonly Activation[],
): Pick<CrashReport, 'browser' | 'devices' | 'maps'> {
  const { view } = host.page;
  const { keyboard, mouse, connected } = host.units;
  return {
    browser: view
      ? {
          userAgent: view.navigator.userAgent,
          language: view.navigator.language,
          viewport: [view.innerWidth, view.innerHeight],
          pixelRatio: view.devicePixelRatio,
        }
      : {},
    devices: [keyboard, mouse, ...connected].map(({ kind, id, player }) => ({
      kind,
      id,
      player: player < 0 ? null : player,
    })),
    maps: [...new Set([...recorded, ...host.activations.playing])]
      .filter(({ map }) => map.id)
      .map(({ map, player, actions }) => ({
        id: map.id,
        player: player ?? null,
        bindings: Object.fromEntries(
          actions.map(({ name, definition }) => [name, definition.bindings]),
        ),
      })),
  };
}

/** No part keeps an address's query, fragment or credentials, not even a saved state. */
export function redactReport({ recording, ...rest }: CrashReport): CrashReport {
  return { ...redact(rest), recording: sealRecording(redact(recording)) };
}

/** Loads a crash report from a file's text or bytes (up to 256 MiB), or from its parsed JSON. */
export function parseCrashReport(
  source: FileSource,
): { readonly ok: true; readonly report: CrashReport } | Refusal {
  return attempt(() => {
    const fields = checkHeader(readJson(source, 'crash report'), 'crash report');
    const isError = (error: unknown) =>
      isObject(error) && isText(error.name) && isText(error.message);
    const hasId = (item: unknown) => isObject(item) && isText(item.id);
    checkFields('crash report', {
      createdAt: isText(fields.createdAt),
      gameVersion: fields.gameVersion === null || isText(fields.gameVersion),
      errors: isListOf(fields.errors, isError) && fields.errors.length > 0,
      tick: fields.tick === null || isCount(fields.tick),
      browser: isObject(fields.browser),
      devices: isListOf(fields.devices, hasId),
      maps: isListOf(fields.maps, hasId),
      log: isListOf(fields.log, (line) => isObject(line) && isText(line.message)),
      recording: isObject(fields.recording),
    });
    checkRecording(fields.recording);
    return { report: fields as unknown as CrashReport };
  });
}
