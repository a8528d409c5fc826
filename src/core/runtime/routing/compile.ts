import { modifierBit } from '../../model/controls/keys.js';
import {
  HORIZONTAL,
  LEFT,
  RIGHT,
  VERTICAL,
  deviceKind,
  deviceNameOf,
  resolveControl,
  type DeviceLookup,
} from '../../model/controls/resolve.js';
import { checkShapes, chordsOf, deviceGroupOf, isScaled } from '../../model/maps/bindings.js';
import type { Binding, ScaledBinding } from '../../model/maps/types.js';
import type { Recipient } from './recipient.js';
import type { CompiledBinding, Variant } from './source.js';

/** Turns a binding into sources: one for each control that can complete each of its chords. */
export function compile(
  action: Recipient,
  variant: Variant,
  binding: Binding,
  lookup: DeviceLookup,
): CompiledBinding {
  const { kind, options } = variant.definition;
  checkShapes(kind, binding, { map: action.activation.map.id, action: action.name }, lookup);
  const { scale = 1, invertX, invertY }: Partial<ScaledBinding> = isScaled(binding) ? binding : {};
  const tuning = options.scales?.find(({ device }) => device === deviceGroupOf(binding));
  const sources: CompiledBinding['sources'] = [];
  const compiled = {
    key: '',
    binding,
    variant,
    sources,
    processors: [],
    scaleX: (invertX ? -scale : scale) * (tuning?.x ?? 1),
    scaleY: (invertY ? -scale : scale) * (tuning?.y ?? 1),
  };

  for (const [chord, direction] of chordsOf(binding)) {
    const names = chord.split('+');
    const controls = names.map((name) => resolveControl(name, lookup)!);
    // A chord is skipped until all of its devices have been added.
    if (!controls.every(Boolean)) continue;
    const bits = controls.map(({ parts }) => modifierBit(parts[0]!.control));
    const analog = controls.findIndex(({ shape }) => shape !== 'button');

    controls.forEach(({ shape, parts }, index) => {
      const comesFirst =
        analog >= 0 ? index !== analog : bits[index] && !options.within && !bits.every(Boolean);
      if (comesFirst) return;
      const others = controls.filter((_, other) => other !== index).map((other) => other.parts);
      const isHalved = kind === 'button' && shape === 'axis';
      const half = compiled.scaleX < 0 ? LEFT | (LEFT << 2) : RIGHT | (RIGHT << 2);
      for (const part of parts) {
        const name = names[index]!;
        sources.push({
          action,
          binding: compiled,
          control: part.control,
          device: deviceKind(deviceNameOf(part.control)),
          isStick: /^Pad\.(Axis\d+|\w+Stick)$/.test(part.control),
          alias: deviceNameOf(name) && !part.direction ? name : undefined,
          sides: part.sides & (isHalved ? half : HORIZONTAL | VERTICAL),
          direction: part.direction ?? direction,
          others,
          modifiers: bits.reduce((all, bit, other) => (other === index ? all : all | bit), 0),
          isOrdered: others.length > 0 && (shape === 'button' || isHalved),
        });
      }
    });
  }
  compiled.key = JSON.stringify([binding, sources.length, compiled.scaleX, compiled.scaleY]);
  return compiled;
}
