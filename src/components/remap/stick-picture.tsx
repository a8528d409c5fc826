import { useRef, type ReactNode } from 'react';
import { resolveControl } from '../../core/model/controls/resolve.js';
import { chordsOf } from '../../core/model/maps/bindings.js';
import type { Binding } from '../../core/model/maps/types.js';
import type { RemapSlot } from '../../core/model/remap/types.js';
import { focusedNear } from '../../react/menu/menu-focus.js';
import { useRawSticks, useStickTrial } from '../../react/screens/use-raw-sticks.js';
import { usePanel } from './panel-context.js';

/** Shows where the action's stick is, against its dead zone. It moves with no render. */
export function StickPicture({
  slots,
  deadZone: own,
}: {
  slots: readonly RemapSlot[];
  deadZone: number;
}): ReactNode {
  const { t, player, remap } = usePanel();
  const dot = useRef<SVGCircleElement>(null);
  const controls = slots
    .flatMap(({ binding }) => (binding ? chordsOf(binding as Binding) : []))
    .flatMap(([chord]) => chord.split('+').flatMap((name) => resolveControl(name)?.parts ?? []))
    .map(({ control }) => control);
  const { leftStickDeadZone, rightStickDeadZone } = remap.settings;
  const deadZone = Math.max(
    own,
    controls.includes('Pad.LeftStick') ? leftStickDeadZone : 0,
    controls.includes('Pad.RightStick') ? rightStickDeadZone : 0,
  );

  const show = (x: number, y: number) => {
    dot.current?.setAttribute('transform', `translate(${x * 100} ${y * 100})`);
    dot.current?.toggleAttribute('data-active', Math.hypot(x, y) > deadZone);
  };
  useRawSticks(controls, player, show, deadZone);
  // The stick would otherwise step the slider that has the focus, or carry the focus off.
  useStickTrial(controls, player, () => {
    const row = dot.current?.closest<HTMLElement>('.rgi-remap-row');
    const focused = row && focusedNear(row);
    return !!focused?.closest('.rgi-remap-options, [aria-expanded]') && row!.contains(focused);
  });

  return (
    <figure className="rgi-remap-trial">
      {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an img element cannot hold live shapes */}
      <svg
        className="rgi-remap-stick"
        viewBox="-114 -114 228 228"
        role="img"
        aria-label={t('stickPicture')}
      >
        <circle r="100" />
        <path d="M-100 0h200M0-100v200" />
        <circle r={deadZone * 100} data-dead-zone="" />
        <circle r="8" ref={dot} data-dot="" />
      </svg>
      <figcaption className="rgi-muted">{t('tryStick')}</figcaption>
    </figure>
  );
}
