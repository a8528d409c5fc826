import {
  DndContext,
  DragOverlay,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type DragEndEvent,
} from '@dnd-kit/core';
import { useState } from 'react';
import { Face, PileOfCards } from './Cards.js';
import { fits, movesOf, nameOf, type Move, type Pile, type Table } from './rules.js';

interface BoardProps {
  table: Table;
  hint: Move | undefined;
  lightsPlaces: boolean;
  onMove: (move: Move) => void;
}

const A_SHORT_WAY = { activationConstraint: { distance: 6 } };

export function Board({ table, hint, lightsPlaces, onMove }: BoardProps) {
  const sensors = useSensors(useSensor(PointerSensor, A_SHORT_WAY), useSensor(KeyboardSensor));
  const [held, setHeld] = useState<string | number>();
  const from = table.find(({ cards }) => cards.some((it) => nameOf(it) === held));
  const card = from?.cards.at(-1);

  function drop({ over }: DragEndEvent) {
    const to = table.find(({ name }) => name === over?.id);
    if (from && card && to && fits(card, to)) onMove({ from, to });
    setHeld(undefined);
  }

  function sendOn(pile: Pile) {
    const move = movesOf(table).find((it) => it.from === pile);
    if (move) onMove(move);
  }

  const isLit = (pile: Pile) =>
    card ? lightsPlaces && fits(card, pile) : pile === hint?.from || pile === hint?.to;
  const piles = (kind: Pile['kind']) =>
    table
      .filter((pile) => pile.kind === kind)
      .map((pile) => (
        <PileOfCards key={pile.name} pile={pile} isLit={isLit(pile)} onClick={sendOn} />
      ));

  return (
    <DndContext
      sensors={sensors}
      autoScroll={false}
      onDragStart={({ active }) => setHeld(active.id)}
      onDragEnd={drop}
      onDragCancel={() => setHeld(undefined)}
    >
      <div className="board">
        <div className="cells">{piles('cell')}</div>
        <div className="homes">{piles('home')}</div>
        <div className="columns">{piles('column')}</div>
      </div>
      <DragOverlay dropAnimation={null}>
        {card && (
          <span className="card in-hand">
            <Face card={card} />
          </span>
        )}
      </DragOverlay>
    </DndContext>
  );
}
