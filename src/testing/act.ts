type Act = (work: () => void) => unknown;

/** Wraps the rig's work in React's `act`, once a provider has handed React over. */
export class Actor {
  private act: Act | undefined;

  readonly adoptReact = (react: object): void => {
    // React 18.2 has it under another name. `Reflect.get` keeps bundlers from checking the names.
    this.act = (Reflect.get(react, 'act') ?? Reflect.get(react, 'unstable_act')) as Act | undefined;
  };

  run(work: () => void): void {
    if (!this.act) return work();
    const globals = globalThis as { IS_REACT_ACT_ENVIRONMENT?: boolean | undefined };
    const before = globals.IS_REACT_ACT_ENVIRONMENT;
    globals.IS_REACT_ACT_ENVIRONMENT = true;
    try {
      void this.act(work);
    } finally {
      globals.IS_REACT_ACT_ENVIRONMENT = before;
    }
  }
}
