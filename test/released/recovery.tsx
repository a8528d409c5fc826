import { createRef } from 'react';
import {
  AssetError,
  AudioError,
  BindingError,
  DeviceError,
  EngineError,
  EngineErrorBoundary,
  GraphicsError,
  RecoveryScreen,
  StorageError,
  WorkerError,
  devAssert,
  toEngineError,
  useEngineError,
  useWatchAudio,
  useWatchCanvas,
  useWatchGpuDevice,
  useWatchWorker,
} from 'react-game-input';
import type { RecoveryProps, RecoveryText } from 'react-game-input';
import { match, read, worker, type Failure, type Maybe, type Stop } from './support.js';

declare const audio: AudioContext;
declare const canvas: { current: HTMLCanvasElement | null };
declare const level: Maybe<number>;

class LevelError extends EngineError {
  override name = 'LevelError';
}
for (const Kind of [
  EngineError,
  AssetError,
  AudioError,
  BindingError,
  DeviceError,
  GraphicsError,
  StorageError,
  WorkerError,
  LevelError,
])
  read<EngineError[]>([
    new Kind('Failed'),
    new Kind('Failed', { cause: 1, code: 'mine', context: { level } }),
  ]);
const caught = toEngineError('anything');
read<Failure & { report?: Maybe<string> }>(caught);
caught.report = '{}';
devAssert(level, 'There is a level.');
read<number>(level);

const text: RecoveryText = {
  resume: 'Text',
  retry: 'Text',
  restart: 'Text',
  retrying: 'Text',
  fallBack: 'Text',
  escalate: 'Text',
  reload: 'Text',
  quit: 'Text',
  download: 'Text',
  details: 'Text',
  waiting: 'Text',
  screens: {
    offline: { title: 'Text', message: 'Text', resume: 'Text' },
    mine: {
      title: (error) => error.code,
      message: (error) => error.message,
      resume: (error) => error.name,
    },
  },
};

function Screen(props: RecoveryProps) {
  const { error, kind, isRetrying, resetErrorBoundary, escalate, fallBack, quit, resume, retry } =
    props;
  match(kind, { interruption: 0, crash: 0 });
  read<[Failure, boolean, Stop, Maybe<Stop>[]]>([
    error,
    isRetrying,
    resetErrorBoundary,
    [escalate, fallBack, quit, resume, retry],
  ]);
  return (
    <RecoveryScreen
      error={error}
      kind={kind}
      isRetrying={isRetrying}
      resetErrorBoundary={resetErrorBoundary}
      escalate={escalate}
      fallBack={fallBack}
      quit={quit}
      resume={resume}
      retry={retry}
      title={<b>Oops</b>}
      message={<i>Sorry</i>}
      ref={createRef<HTMLDialogElement>()}
      className="screen"
    >
      More
    </RecoveryScreen>
  );
}
export const preview: RecoveryProps = {
  error: caught,
  kind: 'crash',
  isRetrying: false,
  resetErrorBoundary() {},
};

function Watchers() {
  const { guard, interrupt, report } = useEngineError();
  read<Maybe<number>>(guard((name: string) => name.length)('level'));
  read<Promise<Maybe<number>>[]>([guard(async () => 1)(), guard(Promise.resolve(1))]);
  read<Stop>(interrupt(caught));
  report('anything');
  useWatchAudio(audio);
  useWatchAudio(null);
  useWatchCanvas(new OffscreenCanvas(1, 1));
  useWatchCanvas(canvas, { onLost() {}, onRestored: async () => {} });
  useWatchGpuDevice(undefined);
  useWatchGpuDevice({ lost: Promise.resolve({ reason: 'unknown', message: '' }) }, { onLost() {} });
  useWatchWorker(worker);
  useWatchWorker({ current: worker });
  return <RecoveryScreen {...preview} />;
}

export const Guarded = () => (
  <EngineErrorBoundary
    fallbackRender={(props) => <Screen {...props} />}
    screens={[
      ['offline', Screen],
      [LevelError, Screen],
    ]}
    maxRetries={3}
    resetKeys={[level]}
    showDetails
    text={text}
    watchControllers
    watchWindow
    onError={(error, info) => read<[Failure, Maybe<string | null>]>([error, info.componentStack])}
    onFallBack={(error) => read<Failure>(error)}
    onQuit={async (error) => read<Failure>(error)}
    onReset={({ reason }) => match(reason, { retry: 0, 'fall-back': 0, quit: 0, keys: 0 })}
  >
    <EngineErrorBoundary />
    <Watchers />
  </EngineErrorBoundary>
);
