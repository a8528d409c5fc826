import type { RemapNotice, RemapOutcome } from '../../core/model/remap/types.js';
import { actionName, bindingName, type Panel } from './panel-context.js';

const PROBLEMS_SHOWN = 3;

export function outcomeText(panel: Panel, outcome: RemapOutcome): string {
  const { strings } = panel;
  switch (outcome.type) {
    case 'bound': {
      const text = strings.bound(
        actionName(panel, outcome.target),
        bindingName(panel, outcome.binding),
      );
      return outcome.reserved ? `${text} ${strings.reserved}` : text;
    }
    case 'cleared':
      return strings.cleared(actionName(panel, outcome.target));
    case 'required':
      return strings.cannotClear(actionName(panel, outcome.target));
    case 'reset':
      return strings.wasReset(actionName(panel, outcome.target));
    case 'preset':
      return strings.presetApplied(outcome.label);
    case 'import':
      return [
        outcome.ok ? strings.imported : strings.notImported,
        ...outcome.problems.slice(0, PROBLEMS_SHOWN).map(strings.problem),
      ].join(' ');
    default:
      return {
        canceled: strings.canceled,
        'timed-out': strings.timedOut,
        'reset-all': strings.allReset,
        undone: strings.undone,
      }[outcome.type];
  }
}

export function isWarning(outcome: RemapOutcome | undefined): boolean {
  return (
    outcome?.type === 'required' ||
    (outcome?.type === 'bound' && outcome.reserved) ||
    (outcome?.type === 'import' && outcome.problems.length > 0)
  );
}

export function noticeText(panel: Panel, notice: RemapNotice): string {
  const { strings } = panel;
  if (notice.type === 'collision')
    return strings.collision(actionName(panel, notice.chosen), actionName(panel, notice.other));
  if (notice.type === 'stored-profile')
    return `${strings.storedProblem} ${strings.problem(notice.problem)}`;
  return notice.type === 'storage-full' ? strings.storageFull : strings.storageBlocked;
}
