import type { Engine } from '../../manager/engine.js';
import { saverOf } from '../profiles/saver.js';
import type { RemapSubject } from './targets.js';
import type { RemapState } from '../../model/remap/types.js';
import { describeProfile } from './view.js';

type Description = ReturnType<typeof describeProfile>;

export type ProfileState = Description & Pick<RemapState, 'loading' | 'unsaved'>;

/** Keeps a value for as long as what it was made from stays the same. */
function keeper<Value>() {
  let kept: readonly [inputs: readonly unknown[], Value] | undefined;
  return (inputs: readonly unknown[], make: () => Value): Value => {
    if (!kept?.[0].every((input, index) => input === inputs[index])) kept = [inputs, make()];
    return kept[1];
  };
}

/** The profile and its storage as a screen shows them. A save's progress describes no action again. */
export class ProfileView {
  private description = keeper<Description>();
  private readonly state = keeper<ProfileState>();

  constructor(
    private readonly engine: Engine,
    private readonly subject: RemapSubject,
  ) {}

  current(): ProfileState {
    const { engine, subject } = this;
    const { players, stored, isLoading: loading } = engine.profiles;
    const { problem, hasUnsaved: unsaved } = saverOf(engine);
    const description = this.description([players, stored.unreadable], () =>
      describeProfile(engine, subject),
    );
    return this.state([description, problem, loading, unsaved], () => ({
      ...description,
      notices: problem
        ? [{ type: `storage-${problem}` }, ...description.notices]
        : description.notices,
      loading,
      unsaved,
    }));
  }

  forget(): void {
    this.description = keeper();
  }
}
