import type { ReactNode } from 'react';
import type {
  Calibrator,
  CalibratorState,
  Step,
} from '../../core/devices/calibration/calibrator.js';
import { LAYOUTS, type LayoutName } from '../../core/devices/calibration/layouts.js';
import { LiveBar } from './live-bar.js';
import type { CalibrationStrings } from './strings.js';

interface PageProps {
  readonly calibrator: Calibrator;
  readonly state: CalibratorState;
  readonly strings: CalibrationStrings;
}

export function ChoosePage({ calibrator, state, strings }: PageProps): ReactNode {
  if (!state.pads.length) return null;
  return (
    <>
      <div className="rgi-calibration-layouts">
        {(Object.keys(LAYOUTS) as LayoutName[]).map((name, index) => (
          <button
            key={name}
            type="button"
            className="rgi-button"
            data-autofocus={index ? undefined : ''}
            onClick={() => calibrator.begin(name)}
          >
            {strings.layout(name)} <small className="rgi-muted">{strings.layoutHint(name)}</small>
          </button>
        ))}
      </div>
      <ul className="rgi-calibration-devices">
        {state.pads.map(({ pad, isCalibrated }) => (
          <li key={pad.index}>
            <span>
              {strings.device(pad.id)}{' '}
              <small data-calibrated={isCalibrated ? '' : undefined}>
                {isCalibrated ? strings.calibrated : strings.uncalibrated}
              </small>
            </span>
            {isCalibrated && (
              <button
                type="button"
                className="rgi-button"
                data-variant="quiet"
                onClick={() => calibrator.forget(pad)}
              >
                {strings.forget}
              </button>
            )}
          </li>
        ))}
      </ul>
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

  function labelOf({ target, answer }: Step): string {
    if (target !== 'Axis') return strings.target(target, layout);
    const { axis } = answer!.travel;
    const first = steps.find(
      (step) => step.answer!.pad === answer!.pad && step.answer!.travel.axis === axis,
    );
    return strings.axis(axis!, first!.answer === answer);
  }

  function proceed(): void {
    if (isEmpty) return;
    if (!isReview) return calibrator.review();
    calibrator.save();
    onSaved?.();
  }

  return (
    <>
      <div className="rgi-actions">
        <button type="button" className="rgi-button" onClick={calibrator.back}>
          {strings.back}
        </button>
        {!isReview && layout !== 'axes' && (
          <button type="button" className="rgi-button" data-autofocus="" onClick={calibrator.skip}>
            {strings.skip}
          </button>
        )}
        <button
          type="button"
          className="rgi-button"
          data-variant={isReview ? 'primary' : undefined}
          data-autofocus=""
          aria-disabled={isEmpty || undefined}
          onClick={proceed}
        >
          {isReview ? strings.save : strings.finish}
        </button>
      </div>
      {!isEmpty && (
        <ul className="rgi-calibration-bars">
          {steps.map(
            (step, index) =>
              step.answer && <LiveBar key={index} label={labelOf(step)} answer={step.answer} />,
          )}
        </ul>
      )}
    </>
  );
}
