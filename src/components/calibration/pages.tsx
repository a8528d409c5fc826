import type { ReactNode } from 'react';
import { LAYOUTS, findHalf, type LayoutName } from '../../core/model/calibration/layouts.js';
import type { Calibrating, CalibrationStep } from '../../react/screens/use-calibrator.js';
import { flag } from '../attributes.js';
import { Button } from '../button.js';
import { LiveBar } from './live-bar.js';
import { useWizardTexts } from './names.js';

interface PageProps {
  readonly calibrator: Calibrating['calibrator'];
  readonly state: Calibrating['state'];
}

export function ChoosePage({
  calibrator,
  state,
  likely,
}: PageProps & { likely: LayoutName }): ReactNode {
  const { t, deviceName } = useWizardTexts();
  const others = state.others.length > 0 && (
    <div className="rgi-actions">
      {state.others.map((pad) => (
        <Button key={pad.slot} variant="quiet" onClick={() => calibrator.include(pad)}>
          + {deviceName(pad.id)}
        </Button>
      ))}
    </div>
  );
  if (!state.pads.length) return others;
  return (
    <>
      <div className="rgi-calibration-layouts">
        {(Object.keys(LAYOUTS) as LayoutName[]).map((name) => (
          <Button
            key={name}
            data-autofocus={flag(name === likely)}
            onClick={() => calibrator.begin(name)}
          >
            {t(`layout.${name}`)} <small className="rgi-muted">{t(`hint.${name}`)}</small>
            {name === 'axes' && calibrator.ignoresAxes() && (
              <small data-warning="">{t('axesUnused')}</small>
            )}
          </Button>
        ))}
      </div>
      <ul className="rgi-calibration-devices">
        {state.pads.map(({ pad, isCalibrated, canUndoForget }) => (
          <li key={pad.slot}>
            <span>
              <bdi>{deviceName(pad.id)}</bdi>{' '}
              <small data-calibrated={flag(isCalibrated)}>
                {isCalibrated ? t('calibrated') : t('uncalibrated')}
              </small>
            </span>
            {(isCalibrated || canUndoForget) && (
              <Button
                variant="quiet"
                onClick={() => (isCalibrated ? calibrator.forget(pad) : calibrator.undoForget(pad))}
              >
                {isCalibrated ? t('forget') : t('undo')}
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
  onSaved,
}: PageProps & { onSaved: (() => void) | undefined }): ReactNode {
  const { t, targetName } = useWizardTexts();
  const { layout, steps, phase } = state;
  const isReview = phase === 'review';
  const isEmpty = !steps.some(({ answer }) => answer);

  const half = findHalf(
    steps.flatMap(({ target, answer }) => (answer ? [[target, answer.travel] as const] : [])),
  );

  function labelOf({ target, answer }: CalibrationStep): string {
    if (target !== 'Axis') return targetName(target, layout);
    const { axis } = answer!.travel;
    const first = steps.find(
      (step) => step.answer!.pad === answer!.pad && step.answer!.travel.axis === axis,
    );
    return t('axis', { number: axis!, sign: first!.answer === answer ? '+' : '−' });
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
            {t('axesUnused')}
          </small>
        )}
      {isReview && half && (
        <small role="alert" data-warning="">
          {t('half', { target: targetName(half, layout) })}
        </small>
      )}
      {state.isPadOnly && !isEmpty && (
        <small className="rgi-muted">
          {t(isReview || layout === 'axes' ? 'padSave' : 'padSkip')}
        </small>
      )}
      <div className="rgi-actions">
        <Button onClick={calibrator.back}>{t('back')}</Button>
        {!isReview && layout !== 'axes' && (
          <Button data-autofocus="" onClick={calibrator.skip}>
            {t('skip')}
          </Button>
        )}
        <Button
          variant={isReview ? 'primary' : undefined}
          data-autofocus=""
          disabled={isEmpty}
          onClick={proceed}
        >
          {isReview ? t('save') : t('finish')}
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
