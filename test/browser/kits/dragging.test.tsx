import * as Dnd from '@dnd-kit/core';
import {
  SortableContext,
  arrayMove,
  sortableKeyboardCoordinates,
  useSortable,
} from '@dnd-kit/sortable';
import { screen } from '@testing-library/react';
import { Dialog } from 'radix-ui';
import { useState } from 'react';
import * as Aria from 'react-aria-components';
import { describe, expect, it, vi } from 'vitest';
import { keyboard } from '../../support/driver.js';
import { FRUIT, SHEET, STACK } from './cases.js';
import { Menu, eventually, expectCurrent, play } from './helpers.js';

async function open(build) {
  const [log, onBack] = [vi.fn(), vi.fn()];
  const game = await play(
    <Menu onBack={onBack}>
      {build((value) => log(value))}
      <button>After</button>
    </Menu>,
  );
  const expectLog = (...values) => eventually(() => expect(log.mock.calls.flat()).toEqual(values));
  return { ...game, onBack, expectLog };
}

describe('dnd-kit', () => {
  function Card({ attributes: own, onClick }) {
    const { setNodeRef, attributes, listeners } = Dnd.useDraggable({ id: 'card', attributes: own });
    return (
      // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions
      <div ref={setNodeRef} {...attributes} {...listeners} onClick={onClick}>
        Card
      </div>
    );
  }

  const Table = ({ log, sensors, attributes }) => (
    <Dnd.DndContext
      sensors={sensors}
      onDragStart={() => log('start')}
      onDragEnd={({ delta }) => log(`drop ${delta.x} ${delta.y}`)}
      onDragCancel={() => log('cancel')}
    >
      <Card attributes={attributes} onClick={() => log('click')} />
    </Dnd.DndContext>
  );
  const keyboardCodes = { start: ['Enter'], end: ['Enter'], cancel: ['Escape'] };

  it.each([
    ['its defaults', {}],
    ['a role of the game’s own', { attributes: { role: 'img', roleDescription: 'Karte' } }],
    ['only Enter', { sensors: [{ sensor: Dnd.KeyboardSensor, options: { keyboardCodes } }] }],
  ])('picks up, carries, drops and cancels, with %s', async (_, props) => {
    const { tap, onBack, expectLog } = await open((log) => <Table log={log} {...props} />);
    await tap('South', 'Right', 'Right', 'Down', 'South', 'South', 'Down', 'East', 'Down');
    await expectLog('start', 'drop 50 25', 'start', 'cancel');
    await expectCurrent('After');
    expect(onBack).not.toHaveBeenCalled();
  });

  it('clicks a card that only a pointer can drag', async () => {
    const sensors = [{ sensor: Dnd.PointerSensor, options: {} }];
    const { tap, expectLog } = await open((log) => <Table log={log} sensors={sensors} />);
    await tap('South', 'Down');
    await expectLog('click');
    await expectCurrent('After');
  });

  it('moves on once a real key has dropped the card', async () => {
    const { tap, expectLog } = await open((log) => <Table log={log} />);
    await tap('South', 'Right');
    await keyboard.tap('Space');
    await tap('Down');
    await expectLog('start', 'drop 25 0');
    await expectCurrent('After');
  });

  it('cancels when the focus goes to another control', async () => {
    const { tap, expectLog } = await open((log) => <Table log={log} />);
    await tap('South', 'Right');
    screen.getByText('After').focus();
    await expectLog('start', 'cancel');
  });

  it('cancels a drag in a dialog, which stays open', async () => {
    const { tap, expectLog } = await open((log) => (
      <Dialog.Root>
        <Dialog.Trigger>Open</Dialog.Trigger>
        <Dialog.Content style={SHEET} aria-describedby={undefined}>
          <Dialog.Title>Hand</Dialog.Title>
          <Table log={log} />
        </Dialog.Content>
      </Dialog.Root>
    ));
    await tap('South', 'South', 'Down', 'East');
    await expectLog('start', 'cancel');
    expect(screen.getByRole('dialog')).toBeVisible();
  });

  it('sorts a list', async () => {
    function Row({ id }) {
      const { setNodeRef, attributes, listeners, transform } = useSortable({ id });
      const style = { transform: `translateY(${transform?.y ?? 0}px)` };
      return (
        <button ref={setNodeRef} {...attributes} {...listeners} style={style}>
          {id}
        </button>
      );
    }
    const options = { coordinateGetter: sortableKeyboardCoordinates };
    const sensors = [{ sensor: Dnd.KeyboardSensor, options }];
    function List() {
      const [items, setItems] = useState(FRUIT);
      const onDragEnd = ({ active, over }) =>
        setItems(arrayMove(items, items.indexOf(active.id), items.indexOf(over.id)));
      return (
        <Dnd.DndContext sensors={sensors} onDragEnd={onDragEnd}>
          <SortableContext items={items}>
            {items.map((id) => (
              <Row key={id} id={id} />
            ))}
          </SortableContext>
        </Dnd.DndContext>
      );
    }
    const { tap } = await open(() => <List />);
    await tap('South', 'Down', 'Down', 'South');
    expect(screen.getByTestId('menu')).toHaveTextContent(/^BananaCherryApple/);
  });
});

describe('React Aria', () => {
  it('carries an item from zone to zone, drops it, and cancels', async () => {
    function Item({ log }) {
      const { dragProps } = Aria.useDrag({
        getItems: () => [{ 'text/plain': 'Sword' }],
        onDragEnd: ({ dropOperation }) => dropOperation === 'cancel' && log('cancel'),
      });
      return <button {...dragProps}>Sword</button>;
    }
    const { tap, onBack, expectLog } = await open((log) => (
      <>
        <Item log={log} />
        {FRUIT.map((name) => (
          <Aria.DropZone key={name} aria-label={name} onDrop={() => log(name)}>
            {name}
          </Aria.DropZone>
        ))}
      </>
    ));
    await tap('South', 'Down', 'East');
    await expectLog('cancel');
    await expectCurrent('Sword');
    await tap('South', 'Down', 'RightBumper', 'Up', 'South');
    await expectLog('cancel', 'Banana');
    expect(onBack).not.toHaveBeenCalled();
  });

  function Sorted({ log, List, Item, hasHandle }) {
    const { dragAndDropHooks } = Aria.useDragAndDrop({
      getItems: (keys) => [...keys].map((key) => ({ 'text/plain': `${key}` })),
      onReorder: ({ keys, target }) =>
        log(`${[...keys].join()} ${target.dropPosition} ${target.key}`),
    });
    return (
      <List aria-label="Fruit" dragAndDropHooks={dragAndDropHooks} style={STACK}>
        {FRUIT.map((name) => (
          <Item key={name} id={name} textValue={name} style={{ width: 200 }}>
            {name}
            {hasHandle && <Aria.Button slot="drag">≡</Aria.Button>}
          </Item>
        ))}
      </List>
    );
  }

  it.each([
    ['list box', { List: Aria.ListBox, Item: Aria.ListBoxItem }, []],
    ['grid list', { List: Aria.GridList, Item: Aria.GridListItem, hasHandle: true }, ['Right']],
  ])('reorders a %s', async (_, props, toHandle) => {
    const { tap, expectLog } = await open((log) => <Sorted log={log} {...props} />);
    await tap(...toHandle, 'South', 'Down', 'Down', 'South');
    await expectLog('Apple after Cherry');
  });
});
