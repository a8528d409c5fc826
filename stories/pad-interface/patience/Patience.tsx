import { DropdownMenu } from 'radix-ui';
import { useState } from 'react';
import {
  ActionPrompt,
  OnScreenKeyboard,
  PadNavigation,
  button,
  defineActionMap,
  useActionMap,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { Board } from './Board.js';
import './table.css';
import './sheets.css';
import { deal, isWon, nameOf, play, solve, type Move } from './rules.js';
import { DEFAULT_SETTINGS, SettingsSheet, type Settings } from './Settings.js';
import { Sheet } from './Sheet.js';

const shortcuts = defineActionMap('patience', {
  undo: button(['KeyZ', 'Pad.West']),
  hint: button(['KeyH', 'Pad.North']),
  settings: button(['KeyO', 'Pad.Start']),
});

const newGame = (seed: number, { ranks, cells }: Settings) => ({
  seed,
  tables: [deal(seed, ranks, cells)],
});

export function Patience({ seed }: { seed?: number }) {
  const [name, setName] = useState('');
  const [isSeated, setSeated] = useState(false);
  const [isInSettings, setInSettings] = useState(false);
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  const [game, setGame] = useState(() => newGame(seed ?? Date.now() % 1e6, settings));
  const [hint, setHint] = useState<{ move: Move | undefined }>();
  const table = game.tables.at(-1)!;
  const moves = game.tables.length - 1;
  const player = name.trim() || 'Stranger';

  function show(next: typeof game) {
    setGame(next);
    setHint(undefined);
  }

  function change(changes: Partial<Settings>) {
    setSettings({ ...settings, ...changes });
    if (changes.ranks || changes.cells) show(newGame(game.seed, { ...settings, ...changes }));
  }

  const dealAgain = () => show(newGame(game.seed + 1, settings));
  const commands = {
    undo: () => show({ ...game, tables: game.tables.slice(0, Math.max(1, moves)) }),
    hint: () => setHint({ move: solve(table)?.[0] }),
    settings: () => setInSettings(true),
  };
  useActionMap(shortcuts, { onPress: commands });

  return (
    <main className="patience" data-theme="dark" data-felt={settings.felt}>
      <header>
        <h1>Pocket Patience</h1>
        <p>
          {player} · {moves} {moves === 1 ? 'move' : 'moves'}
        </p>
        {(['undo', 'hint'] as const).map((action) => (
          <button key={action} type="button" className="rgi-button" onClick={commands[action]}>
            <ActionPrompt map={shortcuts} action={action} /> {action === 'undo' ? 'Undo' : 'Hint'}
          </button>
        ))}
        <DropdownMenu.Root>
          <DropdownMenu.Trigger className="rgi-button">Game ▾</DropdownMenu.Trigger>
          <DropdownMenu.Portal>
            <DropdownMenu.Content
              className="rgi-surface patience-list"
              data-theme="dark"
              align="end"
              sideOffset={6}
            >
              <DropdownMenu.Item onSelect={dealAgain}>New deal</DropdownMenu.Item>
              <DropdownMenu.Item onSelect={commands.settings}>
                Settings <ActionPrompt map={shortcuts} action="settings" />
              </DropdownMenu.Item>
            </DropdownMenu.Content>
          </DropdownMenu.Portal>
        </DropdownMenu.Root>
      </header>
      <Board
        table={table}
        hint={hint?.move}
        lightsPlaces={settings.lightsPlaces}
        onMove={(move) => show({ ...game, tables: [...game.tables, play(table, move)] })}
      />
      <p className="advice" aria-live="polite">
        {hint
          ? adviceOn(hint.move)
          : 'Build each suit up from its ace. Columns go down, in alternate colours. Drag a card, or click it.'}
      </p>

      {!isSeated && !isInSettings && (
        <Sheet title="Take a seat" about="A gamepad is all you need, even for your name.">
          <input
            className="rgi-field"
            aria-label="Your name"
            placeholder="Your name"
            maxLength={12}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <button type="button" className="rgi-button" onClick={commands.settings}>
            Settings
          </button>
          <button
            type="button"
            className="rgi-button"
            data-variant="primary"
            onClick={() => setSeated(true)}
          >
            Play
          </button>
        </Sheet>
      )}
      {isInSettings && (
        <SettingsSheet settings={settings} onChange={change} onClose={() => setInSettings(false)} />
      )}
      {isWon(table) && (
        <Sheet title={`Well played, ${player}!`} about={`Every card is home, in ${moves} moves.`}>
          <button type="button" className="rgi-button" data-variant="primary" onClick={dealAgain}>
            Deal again
          </button>
        </Sheet>
      )}

      <PadNavigation cursor />
      <OnScreenKeyboard />
    </main>
  );
}

const adviceOn = (move: Move | undefined) =>
  move
    ? `Try ${nameOf(move.from.cards.at(-1)!)} to ${move.to.name.toLowerCase()}.`
    : 'No way on was found. Undo a few moves.';
