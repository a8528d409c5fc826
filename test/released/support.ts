/** `read<Fields>(value)` compiles while the value has those fields, of those types. */
export declare function read<Fields>(value: Fields): void;

/** Ends a switch that has a case for each member. */
export declare function unreachable(value: never): never;

/** A switch as a table. It stops compiling when the union gains or loses a member. */
export declare function match<Member extends string>(
  value: Member,
  cases: NoInfer<Record<Member, unknown>>,
): void;

export type Point = { x: number; y: number };
export type Stop = () => void;
export type Maybe<Value> = Value | undefined;
export type Failure = Error & { code: string; context: Readonly<Record<string, unknown>> };
export type Modifiers = { alt: boolean; control: boolean; meta: boolean; shift: boolean };

export declare const element: HTMLElement;
export declare const ref: { current: HTMLDivElement | null };
export declare const signal: AbortSignal;
export declare const worker: Worker;
