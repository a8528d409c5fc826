/** Routing's inputs are kept in facts, so that every write invalidates the cached links. */
import type { Transaction } from './transaction.js';

export class Fact<Value> {
  constructor(
    private readonly transaction: Transaction,
    private current: Value,
  ) {}

  get value(): Value {
    return this.current;
  }

  set value(next: Value) {
    if (next === this.current) return;
    this.current = next;
    this.transaction.noteFact();
  }
}

export class FactSet<Item> {
  private readonly own = new Set<Item>();

  constructor(private readonly transaction: Transaction) {}

  get items(): ReadonlySet<Item> {
    return this.own;
  }

  add(item: Item): void {
    this.own.add(item);
    this.transaction.noteFact();
  }

  delete(item: Item): void {
    if (this.own.delete(item)) this.transaction.noteFact();
  }
}
