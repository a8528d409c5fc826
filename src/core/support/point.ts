/** A position in pixels. */
export interface Point {
  x: number;
  y: number;
}
