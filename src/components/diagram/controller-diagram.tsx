import { forwardRef, useImperativeHandle, useRef, type ComponentPropsWithoutRef } from 'react';
import { bindingLabel, toWords } from '../../core/model/labels/labels.js';
import { defaultBindings } from '../../core/model/maps/define-action-map.js';
import type { ActionMap, Binding } from '../../core/model/maps/types.js';
import { applyProfile } from '../../core/model/profile/apply.js';
import type { Direction } from '../../core/model/remap/types.js';
import { DIAGRAM } from '../../core/model/texts/diagram.js';
import { LIST, checkOptions } from '../../core/support/check-options.js';
import { DEV } from '../../core/support/dev.js';
import { usePlayer } from '../../react/internal/context.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { useLanguage, useLocalization, useTexts } from '../../react/locale/context.js';
import { useDirectionLabel } from '../../react/locale/use-direction-label.js';
import { usePadSignals } from '../../react/screens/use-pad-signals.js';
import { usePromptLook, type ActionPromptOptions } from '../../react/use-action-prompt.js';
import { withClass } from '../attributes.js';
import { BindingGlyphs } from '../prompts/binding-glyphs.js';
import { calloutsOf } from './callouts.js';
import { drawLeaders, lightUp } from './live.js';
import { PadDrawing } from './pad-drawing.js';
import { PAD_SHAPES } from './shapes.js';

/** The props of `<ControllerDiagram>`. */
export interface ControllerDiagramProps
  extends
    Pick<ActionPromptOptions, 'player' | 'family'>,
    Omit<ComponentPropsWithoutRef<'figure'>, 'children'> {
  /** Whose actions to show. */
  readonly maps: readonly ActionMap[];
}

/** The player's pad, drawn, with each control's actions beside it. What is pressed lights up. */
export const ControllerDiagram = /* @__PURE__ */ forwardRef<HTMLElement, ControllerDiagramProps>(
  function ControllerDiagram({ maps, player: named, family, className, ...props }, ref) {
    if (DEV) checkOptions('ControllerDiagram', { maps: maps ?? null }, { maps: LIST });
    const t = useTexts('diagram', DIAGRAM);
    const local = useLocalization();
    const language = useLanguage();
    const root = useRef<HTMLElement>(null);
    const player = usePlayer(named);
    const look = usePromptLook(player);
    const directionLabel = useDirectionLabel(player);
    const style = { ...look, family: family ?? look.family };
    const actions = maps.flatMap((map) =>
      Object.entries(map.actions).map(([action, own]) => {
        const given = own.options.label ?? toWords(action);
        const bindings = defaultBindings(map, action, player);
        return {
          ...applyProfile(
            look.profile,
            { map, action, player, lookup: undefined },
            { ...own, bindings },
          ),
          label: local.label(`${map.id}.${action}`, given),
          directionLabel: (direction: Direction) => directionLabel(map, action, direction),
        };
      }),
    );
    const sides = calloutsOf(actions, PAD_SHAPES[style.family]);
    const content = JSON.stringify([style.family, sides]);

    useImperativeHandle(ref, () => root.current!, []);
    usePadSignals(player, () => lightUp(root.current!), content);
    useCommitEffect(() => drawLeaders(root.current!), [content]);

    return (
      <figure
        aria-label={t('title')}
        data-family={style.family}
        {...language}
        {...props}
        ref={root}
        className={withClass('rgi-diagram', className)}
      >
        <div className="rgi-diagram-grid">
          <div className="rgi-diagram-pad" aria-hidden>
            <svg viewBox="-150 0 300 200">
              <PadDrawing style={style} leaders={<path className="rgi-diagram-leaders" />} />
            </svg>
          </div>
          {sides.map(
            (callouts, side) =>
              callouts.length > 0 && (
                <dl key={side} data-side={side ? 'right' : 'left'}>
                  {callouts.map(({ chord, spot, actions: names }) => (
                    <div key={chord} data-chords={chord} data-spot={spot?.join()}>
                      <dt className="rgi-prompt">
                        <BindingGlyphs binding={chord as Binding} style={style} />
                        <span className="rgi-visually-hidden">
                          {bindingLabel(chord as Binding, style)}
                        </span>
                      </dt>
                      <dd dir="auto">
                        {new Intl.ListFormat(t.lang, { style: 'short', type: 'unit' }).format(
                          names,
                        )}
                      </dd>
                    </div>
                  ))}
                </dl>
              ),
          )}
        </div>
        {!sides.flat().length && <figcaption>{t('empty')}</figcaption>}
      </figure>
    );
  },
);
