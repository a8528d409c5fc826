const ANGLES: Record<string, number> = {
  6: 0,
  3: 45,
  2: 90,
  1: 135,
  4: 180,
  7: 225,
  8: 270,
  9: 315,
};

/** Draws numpad notation, with P and K for the buttons. */
export function Notation({ text, mirrored }: { text: string; mirrored?: boolean }) {
  const symbols = text.replace('360', '6321478').match(/\[|[\dPK,]/g) ?? [];
  return symbols
    .map((symbol, place) => ({ symbol, place }))
    .map(({ symbol, place }) => {
      if (symbol === '[' || symbol === ',')
        return <small key={place}>{symbol === '[' ? 'hold' : 'then'}</small>;
      if (symbol === 'P' || symbol === 'K') {
        return (
          <span key={place} className="dojo-button" data-button={symbol}>
            {symbol}
          </span>
        );
      }
      const turn = `scale(${mirrored ? -1 : 1} 1) rotate(${ANGLES[symbol] ?? 0})`;
      return (
        <svg key={place} className="dojo-arrow" viewBox="-10 -10 20 20">
          <title>{symbol}</title>
          {symbol === '5' ? (
            <circle r="2.5" />
          ) : (
            <path d="M-8-2H1V-7L9 0 1 7V2H-8Z" transform={turn} />
          )}
        </svg>
      );
    });
}
