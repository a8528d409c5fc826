import type { ActionRef, RemapNotice, RemapOutcome } from '../../core/model/remap/types.js';
import { actionName, bindingName, findAction, type Panel } from './panel-context.js';

const PROBLEMS_SHOWN = 3;

function resultText(panel: Panel, outcome: RemapOutcome): string {
  const { strings } = panel;
  switch (outcome.type) {
    case 'bound':
      return strings.bound(actionName(panel, outcome.target), bindingName(panel, outcome.binding));
    case 'cleared':
      return strings.cleared(actionName(panel, outcome.target));
    case 'required':
      return strings.cannotClear(actionName(panel, outcome.target));
    case 'reset':
      return strings.wasReset(actionName(panel, outcome.target));
    case 'preset':
      return strings.presetApplied(panel.label(`presets.${outcome.label}`, outcome.label));
    case 'import':
      return [
        outcome.ok ? strings.imported : strings.notImported,
        ...outcome.problems.slice(0, PROBLEMS_SHOWN).map((problem) => strings.problem(problem)),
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

/** What is amiss after a command that went through. */
function cautionText(panel: Panel, outcome: RemapOutcome): string | undefined {
  const { strings, remap } = panel;
  if (outcome.type === 'bound')
    return outcome.reserved ? strings.reserved : outcome.shared ? strings.usedElsewhere : undefined;
  if (!['preset', 'reset', 'import'].includes(outcome.type)) return undefined;
  const concerns = ({ map, action }: ActionRef) =>
    !('target' in outcome) || (outcome.target.map === map && outcome.target.action === action);
  const collision = remap.notices.find(
    (notice) => notice.type === 'collision' && [notice.chosen, notice.other].some(concerns),
  );
  if (collision) return noticeText(panel, collision);
  const isShared = remap.groups
    .flatMap(({ actions }) => actions.filter(concerns))
    .find(({ slots }) => Object.values(slots).some((own) => own.some(({ conflict }) => conflict)));
  return isShared && panel.t('collision.elsewhere', { action: actionName(panel, isShared) });
}

/** The status line's words for what the last command came to. */
export function statusOf(panel: Panel): { text: string; isWarning: boolean } {
  const { outcome } = panel.remap;
  if (!outcome) return { text: '', isWarning: false };
  const caution = cautionText(panel, outcome);
  const hasFailed =
    outcome.type === 'required' || (outcome.type === 'import' && outcome.problems.length > 0);
  return {
    text: resultText(panel, outcome) + (caution ? ` ${caution}` : ''),
    isWarning: hasFailed || !!caution,
  };
}

export function noticeText(panel: Panel, notice: RemapNotice): string {
  const { strings } = panel;
  if (notice.type === 'collision') {
    const [chosen, other] = [actionName(panel, notice.chosen), actionName(panel, notice.other)];
    const { device, slot, player } = notice.other;
    const isChoice =
      player !== notice.chosen.player ||
      findAction(panel, notice.other).slots[device]?.[slot]?.changed;
    return isChoice
      ? panel.t('collision.chosen', { chosen, other })
      : strings.collision(chosen, other);
  }
  if (notice.type === 'stored-profile')
    return `${strings.storedProblem} ${strings.problem(notice.problem)}`;
  return notice.type === 'storage-full' ? strings.storageFull : strings.storageBlocked;
}
