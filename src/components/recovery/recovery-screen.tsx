import {
  createContext,
  forwardRef,
  useContext,
  useId,
  useImperativeHandle,
  useRef,
  useState,
  type DialogHTMLAttributes,
  type ForwardedRef,
  type ReactNode,
} from 'react';
import { RECOVERY } from '../../core/model/texts/recovery.js';
import { DEV } from '../../core/support/dev.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { useLanguage, useTexts } from '../../react/locale/context.js';
import { useGamePage } from '../../react/screens/use-game-page.js';
import { useModal } from '../../react/screens/use-modal.js';
import { withClass } from '../attributes.js';
import { Button, Choices } from '../button.js';
import { download } from '../download.js';
import { LaterNavigation } from '../menu/later-navigation.js';
import { describe } from './details.js';
import { isHarmless, kindOf, mayNeedLowerQuality, mayNeedReload } from './kinds.js';
import { PLACES, keepPointerFree } from './place-screen.js';
import type { RecoveryProps } from './types.js';
import { useGestureRequest } from './use-gesture-request.js';
import { screenText } from './words.js';

/** The props of `<RecoveryScreen>`. */
export interface RecoveryScreenProps
  extends RecoveryProps, Omit<DialogHTMLAttributes<HTMLDialogElement>, 'title' | 'open'> {
  /** Replaces the heading. */
  readonly title?: ReactNode;
  /** Replaces the sentence under it. */
  readonly message?: ReactNode;
  /** Shown under the message. Its controls join the menu. */
  readonly children?: ReactNode;
}

/** The `showDetails` of the nearest boundary that sets it. */
export const ShowDetailsContext = /* @__PURE__ */ createContext<boolean | undefined>(undefined);

type Choice = readonly [name: string, label: string, run: (() => void) | false | undefined];

function Screen(
  {
    error,
    kind,
    resume: tryToResume,
    retry,
    fallBack,
    escalate,
    quit,
    swap,
    isRetrying,
    resetErrorBoundary: _reset,
    title,
    message,
    children,
    className,
    ...rest
  }: RecoveryScreenProps,
  forwarded: ForwardedRef<HTMLDialogElement>,
): ReactNode {
  const page = useGamePage();
  const t = useTexts('recovery', RECOVERY);
  const showDetails = useContext(ShowDetailsContext) ?? DEV;
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  const isCrash = kind === 'crash';
  const { resume, needsGesture } = useGestureRequest(error, tryToResume);
  useImperativeHandle(forwarded, () => ref.current!, []);
  useModal(ref, isCrash ? PLACES.crash : PLACES.interruption);
  useCommitEffect(() => keepPointerFree(ref.current!.ownerDocument, page), [page]);

  const isFinal = isCrash && !retry;
  const { code: general, icon } = kindOf(error);
  // The words for lost graphics promise that play goes on, which a crash cannot keep.
  const own = isCrash && error.code.endsWith('-lost') ? general : error.code;
  const codes = isFinal ? ['crash-loop'] : [own, general];

  const choices: Choice[] = [
    ['swap', t('swap'), swap],
    ['resume', screenText(t, error, codes, 'resume') ?? t('resume'), resume],
    [
      'retry',
      t(isRetrying ? 'retrying' : isCrash ? 'retry' : 'restart'),
      (!resume || !isHarmless(error)) && retry,
    ],
    ['fall-back', t('fallBack'), mayNeedLowerQuality(error) && fallBack],
    ['reload', t('reload'), (isFinal || mayNeedReload(error)) && (() => location.reload())],
    ['escalate', t('escalate'), isCrash && escalate],
    ['quit', t('quit'), quit],
  ];
  const isWaiting = !isCrash && !resume;
  // A pad that has just been seated must not go on without the other by one more press.
  const status = isWaiting ? 'waiting' : swap && 'waitingForPad';
  const state = { 'data-kind': kind, 'data-code': error.code };
  // The first title is read with the alert, and only a later one needs announcing.
  const [firstError] = useState(error);
  const heading = title ?? screenText(t, error, codes, 'title');

  return (
    <dialog
      ref={ref}
      className={withClass('rgi-recovery', className)}
      {...useLanguage()}
      {...state}
      data-final={isFinal || undefined}
      data-retrying={isRetrying || undefined}
      {...rest}
    >
      <div
        // Chromium reports an alert twice unless it arrives inside another element.
        role="alertdialog"
        aria-labelledby={`${id}title`}
        aria-describedby={`${id}message`}
        className="rgi-surface rgi-recovery-card"
        {...state}
      >
        <svg className="rgi-recovery-icon" viewBox="0 0 24 24" width="24" aria-hidden>
          <path d={icon} />
        </svg>
        <h2 id={`${id}title`} className="rgi-title">
          {heading}
        </h2>
        <span className="rgi-visually-hidden" aria-live="polite" aria-atomic>
          {error !== firstError && heading}
        </span>
        <div id={`${id}message`} className="rgi-muted">
          {needsGesture ? (
            <strong className="rgi-recovery-request" role="alert">
              {t('needsGesture')}
            </strong>
          ) : (
            (message ?? screenText(t, error, codes, 'message'))
          )}
        </div>
        {status && (
          // It takes the first focus, so that a button still being mashed cannot restart the game.
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
          <p className="rgi-recovery-waiting" role="note" tabIndex={0}>
            {t(status)}
          </p>
        )}
        {children}
        <Choices>
          {choices
            .filter(([, , run]) => run)
            .map(([name, text, run], index) => (
              <Button
                key={name}
                data-action={name}
                variant={index || status ? undefined : 'primary'}
                disabled={name === 'retry' && isRetrying}
                onClick={() => run && run()}
              >
                {text}
              </Button>
            ))}
        </Choices>
        {error.report && (
          <Button
            data-action="download"
            variant="quiet"
            onClick={() => download(`crash-report-${error.code}.json`, error.report!)}
          >
            {t('download')}
          </Button>
        )}
        {showDetails && (
          <details className="rgi-recovery-details">
            <summary>{t('details')}</summary>
            <pre dir="ltr">{describe(error)}</pre>
          </details>
        )}
      </div>
      {/* Back is always taken, so that it cannot act on a menu under the screen. */}
      <LaterNavigation target={ref} wrap ignoreMashing onBack={() => resume?.()} />
    </dialog>
  );
}

/**
 * The built-in screen: an alert dialog with the words and recoveries that fit an error. Spread a
 * screen's props on it to keep its look and behaviour under your own title, message or controls.
 */
export const RecoveryScreen = /* @__PURE__ */ forwardRef(Screen);
