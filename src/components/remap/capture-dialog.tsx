import { useId, useState, type ReactNode } from 'react';
import { backButtonOf } from '../../core/model/profile/swap-confirm.js';
import type { CaptureState, ConflictState, Direction } from '../../core/model/remap/types.js';
import { useDirectionLabel } from '../../react/locale/use-direction-label.js';
import { flag } from '../attributes.js';
import { Button } from '../button.js';
import { Dialog } from './dialog.js';
import { actionName, bindingName, findAction, usePanel } from './panel-context.js';
import { Glyphs } from './parts.js';

export function CaptureDialog({ capture }: { capture: CaptureState }): ReactNode {
  const panel = usePanel();
  const { remap, t } = panel;
  const { target, status, direction, steps, secondsLeft, pending } = capture;
  const isBound = findAction(panel, target).slots[target.device]![target.slot]?.binding;
  const directionLabel = useDirectionLabel(panel.player);
  const { map } = remap.groups.find((group) => group.map.id === target.map)!;
  const nameOf = (side: Direction) => directionLabel(map, target.action, side);
  const prompt = direction
    ? t('captureDirection', { direction: nameOf(direction) })
    : (t.find(`capture.${target.device}`) ?? t('capture.other'));
  const backButton = backButtonOf(remap.settings);
  const back = bindingName(panel, target.device === 'gamepad' ? backButton : 'Escape');
  const id = useId();
  const title = actionName(panel, target);
  // The first prompt is read as the name, and only later ones need announcing.
  const [first] = useState(prompt);
  return (
    <Dialog topic="capture" title={title}>
      {/* A screen reader passes keys on only to an application, and reads just its name and description. */}
      <div
        className="rgi-remap-capture"
        role="application"
        aria-label={`${title}: ${first}`}
        aria-describedby={id}
        tabIndex={-1}
      >
        <div>
          <p className="rgi-remap-ask">{status === 'waiting' ? t('captureWaiting') : prompt}</p>
          <p className="rgi-muted" id={id}>
            {t('captureHint', { back })}
          </p>
          {/* It is not announced, since the player has just asked for silence. */}
          {pending && <p>{t('captureAgain', { key: bindingName(panel, pending) })}</p>}
        </div>
        <span className="rgi-visually-hidden" aria-live="assertive" aria-atomic>
          {prompt !== first && `${title}: ${prompt}`}
        </span>
        {steps.length > 0 && (
          <ol className="rgi-remap-steps">
            {steps.map((step) => (
              <li key={step.direction} data-current={flag(step.direction === direction)}>
                <span>{step.chord && <Glyphs binding={step.chord} />}</span>
                {nameOf(step.direction)}
              </li>
            ))}
          </ol>
        )}
        {secondsLeft < Infinity && (
          <div
            className="rgi-remap-countdown"
            role="timer"
            aria-label={t('secondsLeft', { count: secondsLeft })}
          >
            {secondsLeft.toLocaleString(t.lang)}
          </div>
        )}
        <div className="rgi-actions">
          {isBound && (
            <Button
              onClick={() => {
                remap.cancel();
                remap.clear(target);
              }}
            >
              {t('clear')}
            </Button>
          )}
          <Button onClick={remap.cancel}>{t('cancel')}</Button>
        </div>
      </div>
    </Dialog>
  );
}

export function ConflictDialog({
  conflict: { target, binding, others, choices },
}: {
  conflict: ConflictState;
}): ReactNode {
  const panel = usePanel();
  const { remap, t } = panel;
  const names = [...new Set(others.map((other) => actionName(panel, other)))];
  const description = (
    <>
      <p className="rgi-remap-ask">
        <Glyphs binding={binding} />
      </p>
      <p>
        {t('conflict', {
          binding: bindingName(panel, binding),
          others: names,
          action: actionName(panel, target),
        })}
      </p>
    </>
  );
  return (
    <Dialog topic="conflict" title={t('conflictTitle')} description={description}>
      {choices.map((choice, index) => (
        <Button
          key={choice}
          variant={index ? undefined : 'primary'}
          data-autofocus={flag(!index)}
          onClick={() => remap.resolveConflict(choice)}
        >
          {t(`choice.${choice}`)}
        </Button>
      ))}
    </Dialog>
  );
}
