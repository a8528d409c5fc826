import { LEFT_OUT } from '../../core/model/remap/profile-entries.js';
import { WHOLE_FILE } from '../../core/model/remap/profile-file.js';
import type {
  ActionRef,
  ProfileProblem,
  RemapNotice,
  RemapOutcome,
} from '../../core/model/remap/types.js';
import { actionName, bindingName, findAction, type Panel } from './panel-context.js';

function problemText({ t }: Panel, { code, place, message }: ProfileProblem): string {
  const cause = code === 'corrupt' && place === WHOLE_FILE ? 'not-json' : code;
  const key = `problem.${message.startsWith(LEFT_OUT) ? 'left-out' : cause}` as const;
  return t(key, { message, place });
}

function resultText(panel: Panel, outcome: RemapOutcome): string {
  const { t } = panel;
  switch (outcome.type) {
    case 'bound':
      return [{ ...outcome.target, binding: outcome.binding }, ...(outcome.others ?? [])]
        .map((slot) =>
          t(slot.binding ? 'bound' : 'cleared', {
            action: actionName(panel, slot),
            binding: bindingName(panel, slot.binding),
          }),
        )
        .join(' ');
    case 'cleared':
      return t('cleared', { action: actionName(panel, outcome.target) });
    case 'required':
      return t('cannotClear', { action: actionName(panel, outcome.target) });
    case 'reset':
      return t('wasReset', { action: actionName(panel, outcome.target) });
    case 'preset':
      return t('presetApplied', { preset: panel.label(`presets.${outcome.label}`, outcome.label) });
    case 'import':
      return [
        outcome.ok ? t('imported') : t('notImported'),
        ...new Set(outcome.problems.map((problem) => problemText(panel, problem))),
      ].join(' ');
    default:
      return {
        canceled: t('canceled'),
        'timed-out': t('timedOut'),
        'reset-all': t('allReset'),
        undone: t('undone'),
      }[outcome.type];
  }
}

/** What is amiss after a command that went through. */
function cautionText(panel: Panel, outcome: RemapOutcome): string | undefined {
  const { t, remap } = panel;
  if (outcome.type === 'bound')
    return outcome.reserved ? t('reserved') : outcome.shared ? t('usedElsewhere') : undefined;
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
  return isShared && t('collision.elsewhere', { action: actionName(panel, isShared) });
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
  const { t } = panel;
  if (notice.type === 'collision') {
    const [chosen, other] = [actionName(panel, notice.chosen), actionName(panel, notice.other)];
    const { device, slot, player } = notice.other;
    const isChoice =
      player !== notice.chosen.player ||
      findAction(panel, notice.other).slots[device]?.[slot]?.changed;
    return t(isChoice ? 'collision.chosen' : 'collision', { chosen, other });
  }
  if (notice.type === 'stored-profile')
    return `${t('storedProblem')} ${problemText(panel, notice.problem)}`;
  return notice.type === 'storage-full' ? t('storageFull') : t('storageBlocked');
}
