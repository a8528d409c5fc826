import type { RemapSubject } from '../../model/remap/targets.js';
import type { RemapNotice, RemapState } from '../../model/remap/types.js';
import { saverOf, type SaverHost } from '../profiles/saver.js';
import { profilesOf } from '../profiles/store.js';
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
    private readonly host: SaverHost,
    private readonly subject: RemapSubject,
  ) {}

  current(): ProfileState {
    const { host, subject } = this;
    const { players, stored, isLoading: loading } = profilesOf(host).saved;
    const { problem, hasUnsaved: unsaved } = saverOf(host);
    const description = this.description([players, stored.unreadable], () =>
      describeProfile(host, subject),
    );
    // Text that cannot be read stays for ever, but matters only until a profile stands in for it.
    const isReplaced = stored.unreadable !== undefined && (unsaved || !!stored.text);
    const settle = (notice: RemapNotice) =>
      isReplaced && notice.type === 'stored-profile' && notice.problem.code !== 'bad-entry'
        ? { ...notice, settled: true }
        : notice;
    return this.state([description, problem, loading, unsaved, isReplaced], () => ({
      ...description,
      notices: [
        ...(problem ? [{ type: `storage-${problem}` } as const] : []),
        ...description.notices.map(settle),
      ],
      loading,
      unsaved,
    }));
  }

  forget(): void {
    this.description = keeper();
  }
}
