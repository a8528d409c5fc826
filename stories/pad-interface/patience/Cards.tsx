import { useDraggable, useDroppable } from '@dnd-kit/core';
import { isRed, nameOf, type Card, type Pile } from './rules.js';

const SHAPES = {
  spades: 'M12 1C9 6 2 9 2 14c0 5 6 6 9 2.5L9 23h6l-2-6.5c3 3.5 9 2.5 9-2.5 0-5-7-8-10-13z',
  hearts:
    'M12 22C8 17 1.5 13 1.5 7.5 1.5 1.5 10 0 12 6.5 14 0 22.5 1.5 22.5 7.5 22.5 13 16 17 12 22z',
  clubs: 'M8.5 9.5a5 5 0 1 1 7 0A5 5 0 1 1 13 16l2 7H9l2-7a5 5 0 1 1-2.5-6.5z',
  diamonds: 'M12 1q4 6 9 11-5 5-9 11-4-6-9-11 5-5 9-11z',
};

export const Suit = ({ suit }: Pick<Card, 'suit'>) => (
  <svg className="suit" viewBox="0 0 24 24" aria-hidden>
    <path d={SHAPES[suit]} />
  </svg>
);

export const Face = ({ card }: { card: Card }) => (
  <span className="face" data-red={isRed(card)} data-rank={card.rank === 1 ? 'A' : card.rank}>
    <Suit suit={card.suit} />
    <Suit suit={card.suit} />
  </span>
);

interface PileProps {
  pile: Pile;
  /** The card in hand fits here, or a hint names it. */
  isLit: boolean;
  onClick: (pile: Pile) => void;
}

/** Plain dnd-kit: nothing here knows of a pad. */
export function PileOfCards({ pile, isLit, onClick }: PileProps) {
  const { setNodeRef, isOver } = useDroppable({ id: pile.name });
  const { name, kind, suit, cards } = pile;
  return (
    <section
      ref={setNodeRef}
      className={`pile ${kind}`}
      aria-label={name}
      data-lit={isLit}
      data-over={isOver}
    >
      <span className="slot">{suit && <Suit suit={suit} />}</span>
      {cards.map((card) =>
        card === cards.at(-1) && kind !== 'home' ? (
          <TopCard key={nameOf(card)} card={card} onClick={() => onClick(pile)} />
        ) : (
          <span key={nameOf(card)} className="card">
            <span className="rgi-visually-hidden">{nameOf(card)}</span>
            <Face card={card} />
          </span>
        ),
      )}
    </section>
  );
}

function TopCard({ card, onClick }: { card: Card; onClick: () => void }) {
  const { setNodeRef, attributes, listeners, isDragging } = useDraggable({ id: nameOf(card) });
  return (
    <button
      ref={setNodeRef}
      type="button"
      className="card"
      aria-label={nameOf(card)}
      data-lifted={isDragging}
      onClick={onClick}
      {...attributes}
      {...listeners}
    >
      <Face card={card} />
    </button>
  );
}
