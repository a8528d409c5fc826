import { useEffect, useRef } from 'react';
import { usePointer } from 'react-game-input';
import { Card, Grid, KeyCap, Page, Readout, Row, Stage, palette } from '../support/index.js';

const COLUMNS = 44;
const ROWS = 12;

const show = ({ x, y }: { x: number; y: number }) => `${Math.floor(x)}, ${Math.floor(y)}`;

export function PointerDemo() {
  const board = useRef<HTMLCanvasElement>(null);
  const painted = useRef(new Map<string, [number, number]>());
  const { client, element, canvas, inside, buttons } = usePointer(board);

  useEffect(() => {
    const cell: [number, number] = [Math.floor(canvas.x), Math.floor(canvas.y)];
    if (inside && buttons.left) painted.current.set(String(cell), cell);

    const context = board.current?.getContext('2d');
    if (!context) return;
    const paint = (x: number, y: number, color: string) => {
      context.fillStyle = color;
      context.fillRect(x, y, 1, 1);
    };
    context.reset();
    for (let y = 0; y < ROWS; y++) for (let x = y % 2; x < COLUMNS; x += 2) paint(x, y, '#141938');
    for (const [x, y] of painted.current.values()) paint(x, y, palette.pink);
    if (inside) paint(...cell, palette.cyan);
  });

  return (
    <Page
      title="usePointer"
      intro={`Drag to paint. CSS stretches this canvas of ${COLUMNS} by ${ROWS} pixels, and the position still finds the right one.`}
    >
      <Stage>
        <canvas
          ref={board}
          aria-label="Pixel board"
          width={COLUMNS}
          height={ROWS}
          style={{ imageRendering: 'pixelated' }}
        />
      </Stage>
      <Grid>
        <Card title="Position, in pixels">
          <Row>
            <Readout label="Client">{show(client)}</Readout>
            <Readout label="Element">{show(element)}</Readout>
            <Readout label="Canvas">{show(canvas)}</Readout>
          </Row>
        </Card>
        <Card title="Buttons">
          <Row>
            {Object.entries(buttons).map(([name, held]) => (
              <KeyCap key={name} held={held}>
                {name}
              </KeyCap>
            ))}
          </Row>
        </Card>
      </Grid>
    </Page>
  );
}
