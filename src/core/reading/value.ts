/** A class, since V8 boxes the fields of every `{ x, y }` literal once any in the page holds a non-number. */
export class Value {
  x = 0;
  y = 0;
}
