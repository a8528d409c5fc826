import type { ReactNode } from 'react';
import { LAYOUTS, type LayoutName } from '../../core/model/calibration/layouts.js';
import type { Calibrating, CalibrationStep } from '../../react/screens/use-calibrator.js';
import { flag } from '../attributes.js';
import { Button } from '../button.js';
import { LiveBar } from './live-bar.js';
import type { WizardStrings } from './strings.js';

interface PageProps {
  readonly calibrator: Calibrating['calibrator'];
  readonly state: Calibrating['state'];
  readonly strings: WizardStrings;
}

export function ChoosePage({ calibrator, state, strings }: PageProps): ReactNode {
  const others = state.others.length > 0 && (
    <div className="rgi-actions">
      {state.others.map((pad) => (
        <Button key={pad.slot} variant="quiet" onClick={() => calibrator.include(pad)}>
          + {strings.device(pad.id)}
        </Button>
      ))}
    </div>
  );
  if (!state.pads.length) return others;
  return (
    <>
      <div className="rgi-calibration-layouts">
        {(Object.keys(LAYOUTS) as LayoutName[]).map((name, index) => (
          <Button key={name} data-autofocus={flag(!index)} onClick={() => calibrator.begin(name)}>
            {strings.layout(name)} <small className="rgi-muted">{strings.layoutHint(name)}</small>
            {name === 'axes' && calibrator.ignoresAxes() && (
              <small data-warning="">{strings.axesUnused}</small>
            )}
          </Button>
        ))}
      </div>
      <ul className="rgi-calibration-devices">
        {state.pads.map(({ pad, isCalibrated, canUndoForget }) => (
          <li key={pad.slot}>
            <span>
              <bdi>{strings.device(pad.id)}</bdi>{' '}
              <small data-calibrated={flag(isCalibrated)}>
                {isCalibrated ? strings.calibrated : strings.uncalibrated}
              </small>
            </span>
            {(isCalibrated || canUndoForget) && (
              <Button
                variant="quiet"
                onClick={() => (isCalibrated ? calibrator.forget(pad) : calibrator.undoForget(pad))}
              >
                {isCalibrated ? strings.forget : strings.undo}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {others}
    </>
  );
}

export function StepsPage({
  calibrator,
  state,
  strings,
  onSaved,
}: PageProps & { onSaved: (() => void) | undefined }): ReactNode {
  const { layout, steps, phase } = state;
  const isReview = phase === 'review';
  const isEmpty = !steps.some(({ answer }) => answer);

  function labelOf({ target, answer }: CalibrationStep): string {
    if (target !== 'Axis') return strings.target(target, layout);
    const { axis } = answer!.travel;
    const first = steps.find(
      (step) => step.answer!.pad === answer!.pad && step.answer!.travel.axis === axis,
    );
    return strings.axis(axis!, first!.answer === answer);
  }

  function proceed(): void {
    if (!isReview) return calibrator.review();
    calibrator.save();
    onSaved?.();
  }

  return (
    <>
      {isReview &&
        layout === 'axes' &&
        calibrator.ignoresAxes(steps.map(({ answer }) => answer?.travel.axis)) && (
          <small role="alert" data-warning="">
            {strings.axesUnused}
          </small>
        )}
      <div className="rgi-actions">
        <Button onClick={calibrator.back}>{strings.back}</Button>
        {!isReview && layout !== 'axes' && (
          <Button data-autofocus="" onClick={calibrator.skip}>
            {strings.skip}
          </Button>
        )}
        <Button
          variant={isReview ? 'primary' : undefined}
          data-autofocus=""
          disabled={isEmpty}
          onClick={proceed}
        >
          {isReview ? strings.save : strings.finish}
        </Button>
      </div>
      {!isEmpty && (
        <ul className="rgi-calibration-bars">
          {steps.map(
            (step, index) =>
              step.answer && (
                <LiveBar
                  calibrator={calibrator}
                  key={index}
                  label={labelOf(step)}
                  answer={step.answer}
                />
              ),
          )}
        </ul>
      )}
    </>
  );
}
