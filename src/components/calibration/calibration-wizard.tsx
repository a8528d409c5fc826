import {
  forwardRef,
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
  type ComponentPropsWithoutRef,
  type ForwardedRef,
  type ReactNode,
} from 'react';
import { LAYOUTS } from '../../core/model/calibration/layouts.js';
import { InputLayer } from '../../react/input-layer.js';
import { useLanguage } from '../../react/locale/context.js';
import { MARK } from '../../react/menu/dom.js';
import { focusedNear } from '../../react/menu/menu-focus.js';
import { useMenuNavigation } from '../../react/menu/use-menu-navigation.js';
import { useCalibrator, type Calibrating } from '../../react/screens/use-calibrator.js';
import { useGamePage } from '../../react/screens/use-game-page.js';
import { useIsolation } from '../../react/screens/use-isolation.js';
import type { UnknownPad } from '../../react/screens/use-unknown-pad.js';
import { usePadChoices } from '../../react/screens/use-pad-choices.js';
import { withClass } from '../attributes.js';
import { Button } from '../button.js';
import { useWizardTexts } from './names.js';
import { ChoosePage, StepsPage } from './pages.js';

/** The props of `<CalibrationWizard>`. */
export interface CalibrationWizardProps extends Omit<
  ComponentPropsWithoutRef<'section'>,
  'children'
> {
  /** Whose profile it saves to, and whom the devices serve. Defaults to the nearest `PlayerScope`'s, or 0. */
  readonly player?: number | undefined;
  /** Shows a Close button, and is also called after saving and for Escape on the first page. */
  readonly onClose?: (() => void) | undefined;
}

const WHEEL = /wheel|racing|driving|pedal/i;

/** One live region for all pages, so that a screen reader says each new step. */
function Prompt({ state }: { state: Calibrating['state'] }): ReactNode {
  const { t, targetName } = useWizardTexts();
  const { phase, layout, steps, pads, takenBy, wasUnplugged } = state;
  const { length: total } = LAYOUTS[layout];
  const isAsking = phase === 'push' || phase === 'release';
  const push = total ? t('push') : t('pushAxis');
  return (
    <output className="rgi-calibration-prompt">
      {isAsking && total > 0 && (
        <>
          <progress aria-hidden value={steps.length} max={total} />
          <small className="rgi-muted">{t('progress', { step: steps.length + 1, total })}</small>
        </>
      )}
      {phase === 'choose' ? (
        <span>{pads.length ? t('choose') : t('noDevice')}</span>
      ) : (
        <>
          <strong>
            {isAsking ? targetName(LAYOUTS[layout][steps.length] ?? 'Axis', layout) : t('review')}
          </strong>
          <span>{phase === 'push' ? push : isAsking ? t('release') : t('reviewHint')}</span>
        </>
      )}
      {(takenBy || wasUnplugged) && (
        <small data-warning="">
          {takenBy ? t('taken', { target: targetName(takenBy, layout) }) : t('unplugged')}
        </small>
      )}
    </output>
  );
}

/** The wizard without its layer. `asker` is a pad that has accepted the offer to be set up. */
export function Wizard({
  forwarded,
  asker,
  player: named,
  onClose,
  className,
  ...props
}: CalibrationWizardProps & {
  forwarded?: ForwardedRef<HTMLElement>;
  asker?: UnknownPad;
}): ReactNode {
  const id = useId();
  const root = useRef<HTMLElement>(null);
  const game = useGamePage();
  const { calibrator, state } = useCalibrator(named, asker);
  const { t } = useWizardTexts();
  const page = { calibrator, state };
  const isChoosing = state.phase === 'choose';
  const leave = isChoosing ? onClose : calibrator.cancel;

  useImperativeHandle(forwarded, () => root.current!);
  useIsolation(root);
  useMenuNavigation(root, { onBack: leave });
  const isByPad = !!asker || state.isPadOnly;
  const isReviewByPad = state.phase === 'review' && state.isPadOnly;
  // Trying a control out moves the focus, which must not come to Cancel.
  const choices = () => [
    ...root.current!.querySelectorAll<HTMLElement>(isChoosing ? 'button' : '.rgi-actions button'),
  ];
  usePadChoices({
    hears: ({ signal: { unit } }) =>
      isChoosing ? unit === asker : isReviewByPad && state.pads.some(({ pad }) => pad === unit),
    onMove(step) {
      const all = choices();
      const next = all[all.indexOf(focusedNear(root.current!) as HTMLElement) + step];
      next?.focus();
      next?.setAttribute(MARK, '');
    },
    onPress() {
      const focused = focusedNear(root.current!);
      const all = choices();
      (
        all.find((it) => it === focused) ?? all.find((it) => it.matches('[data-autofocus]'))
      )?.click();
    },
  });
  // A new page removes the button that had the focus.
  const pageName = state.pads.length && (state.phase === 'release' ? 'push' : state.phase);
  useEffect(() => {
    const wizard = root.current!;
    const focused = focusedNear(wizard);
    const isLost = (!focused || focused === wizard.ownerDocument.body) && game.ownsPads;
    if (!isLost && !wizard.contains(focused)) return;
    const first = wizard.querySelector<HTMLElement>('[data-autofocus]');
    first?.focus({ preventScroll: true });
    if (isByPad) first?.setAttribute(MARK, '');
  }, [game, pageName, isByPad]);

  return (
    <section
      aria-labelledby={id}
      {...useLanguage()}
      {...props}
      ref={root}
      className={withClass('rgi-surface rgi-calibration', className)}
      data-state={state.phase}
    >
      <div className="rgi-calibration-header">
        <h2 className="rgi-title" id={id}>
          {t('title')}
        </h2>
        {leave && (
          <Button variant="quiet" onClick={() => leave()}>
            {isChoosing ? t('close') : t('cancel')}
          </Button>
        )}
      </div>
      <Prompt state={state} />
      {isChoosing ? (
        <ChoosePage {...page} likely={asker && !WHEEL.test(asker.id) ? 'gamepad' : 'wheel'} />
      ) : (
        <StepsPage {...page} onSaved={onClose} />
      )}
    </section>
  );
}

/**
 * Teaches the game a wheel, pedals or any pad without the standard mapping, and saves that in the
 * player's profile. It is a modal layer, so nothing below hears the controls being tried.
 */
export const CalibrationWizard = /* @__PURE__ */ forwardRef<HTMLElement, CalibrationWizardProps>(
  function CalibrationWizard(props, ref) {
    return (
      <InputLayer modal player={props.player}>
        <Wizard {...props} forwarded={ref} />
      </InputLayer>
    );
  },
);
