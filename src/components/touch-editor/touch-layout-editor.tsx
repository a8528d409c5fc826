import {
  forwardRef,
  useId,
  useImperativeHandle,
  useRef,
  type ComponentPropsWithoutRef,
  type ForwardedRef,
  type ReactNode,
} from 'react';
import { InputLayer } from '../../react/input-layer.js';
import { usePlayer } from '../../react/internal/context.js';
import { useLanguage } from '../../react/locale/context.js';
import { useMenuNavigation } from '../../react/menu/use-menu-navigation.js';
import { useIsolation } from '../../react/screens/use-isolation.js';
import { useOrientation } from '../../react/screens/use-media.js';
import { useNoExceptions } from '../../react/screens/use-no-exceptions.js';
import { useQuarterTurns } from '../../react/screens/use-placement.js';
import { useTouchInUse } from '../../react/screens/use-touch-in-use.js';
import { flag, withClass } from '../attributes.js';
import { Button } from '../button.js';
import { EditingContext } from '../touch/editing.js';
import { useRoom } from '../touch/use-room.js';
import { LayoutTools } from './tools.js';
import { useCard } from './use-card.js';
import { useEditor } from './use-editor.js';

/** The props of `<TouchLayoutEditor>`. */
export interface TouchLayoutEditorProps extends ComponentPropsWithoutRef<'section'> {
  /** Shows a Done button, and is also called for Escape and `Pad.East`. */
  readonly onClose?: (() => void) | undefined;
  /** Whose layout it is. Defaults to the player in scope, or else player 0. */
  readonly player?: number | undefined;
  /** The game's on-screen controls. */
  readonly children?: ReactNode;
}

function Stage({
  forwarded,
  onClose,
  className,
  children,
  ...props
}: TouchLayoutEditorProps & { forwarded: ForwardedRef<HTMLElement> }): ReactNode {
  const id = useId();
  const root = useRef<HTMLElement>(null);
  const [safeArea, room] = useRoom();
  const usesTouch = useTouchInUse(usePlayer(), true);
  const orientation = useOrientation();
  const editor = useEditor(room, `${id}-hint`);
  const { t, chosen, editing, problem } = editor;
  const { card, hasTools, toggleTools } = useCard(editor, room);

  useImperativeHandle(forwarded, () => root.current!);
  useIsolation(root);
  useMenuNavigation(root, { onBack: onClose, autoFocus: !!onClose });
  useNoExceptions(!!onClose);
  useQuarterTurns(root, true);

  return (
    <section
      aria-labelledby={id}
      {...useLanguage()}
      {...props}
      ref={root}
      className={withClass('rgi-touch-editor', className)}
      data-dragging={flag(editing.dragged)}
    >
      <div className="rgi-touch-room" ref={safeArea}>
        <div
          className="rgi-surface rgi-touch-tools"
          ref={card}
          data-folded={flag(chosen && !hasTools)}
        >
          <div className="rgi-touch-heading">
            <h2 className="rgi-title" id={id}>
              {t('title')}
            </h2>
            {chosen && (
              <Button aria-expanded={hasTools} onClick={toggleTools}>
                {t('tools')}
              </Button>
            )}
            {onClose && (
              <Button variant="primary" onClick={() => onClose()}>
                {t('close')}
              </Button>
            )}
          </div>
          {chosen && hasTools && <LayoutTools editor={editor} chosen={chosen} room={room} />}
          <p className="rgi-muted" id={`${id}-hint`}>
            {chosen
              ? `${t(usesTouch ? 'touchHint' : 'hint')} ${hasTools ? t(orientation) : ''}`
              : t('nothingToEdit')}
          </p>
          {problem && <p role="alert">{t('notSaved')}</p>}
          <output className="rgi-visually-hidden">{editor.status}</output>
        </div>
      </div>
      <EditingContext.Provider value={editing}>{children}</EditingContext.Provider>
    </section>
  );
}

/**
 * Shows its children, the game's on-screen controls, for the player to move and resize. It fills
 * the nearest positioned ancestor, which should be the game's. The controls press nothing in it.
 */
export const TouchLayoutEditor = /* @__PURE__ */ forwardRef<HTMLElement, TouchLayoutEditorProps>(
  function TouchLayoutEditor({ player, ...props }, ref) {
    return (
      <InputLayer player={player}>
        <Stage {...props} forwarded={ref} />
      </InputLayer>
    );
  },
);
