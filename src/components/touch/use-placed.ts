import { useContext, type CSSProperties } from 'react';
import type { ControlLayout, LayoutAddress } from '../../core/model/profile/touch-layout.js';
import { useOrientation } from '../../react/screens/use-media.js';
import { useQuarterTurns, useSavedPlacement } from '../../react/screens/use-placement.js';
import { flag } from '../attributes.js';
import { EditingContext, useEditable } from './editing.js';

/** The least that WCAG allows a target, in CSS pixels. */
const SMALLEST = 24;

interface Unplaced extends Omit<LayoutAddress, 'orientation'> {
  readonly player: number | undefined;
  readonly label: string;
  readonly width: number;
  readonly height: number;
  readonly defaults: ControlLayout;
}

/** Puts a control where the player or else the game wants it, and offers it to an editor around it. */
export function usePlaced(
  ref: { readonly current: HTMLElement | null },
  { map, action, variant, id, ...control }: Unplaced,
  isShown: boolean,
) {
  const editor = useContext(EditingContext);
  const address = { map, action, variant, id, orientation: useOrientation() };
  const key = JSON.stringify([map.id, action, variant, id, control.player]);
  const saved = useSavedPlacement(address, control.player);
  const dragged = editor?.dragged?.key === key ? editor.dragged.position : undefined;
  const placement = { ...control.defaults, ...saved, ...dragged };
  const item = { ...control, key, address, placement };
  useQuarterTurns(ref, isShown);
  useEditable(item);

  const { width, height } = control;
  const longest = Math.max(width, height);
  const scale = Math.max(placement.scale, SMALLEST / Math.min(width, height));
  return {
    placement,
    size: longest * scale,
    isMoved: saved?.x !== undefined || placement.scale > 1,
    editorProps: editor?.propsOf(item),
    attributes: { 'data-corner': placement.corner, 'data-placed': flag(saved ?? editor) },
    style: {
      '--rgi-size': `${longest * scale}px`,
      '--rgi-wide': width / longest,
      '--rgi-tall': height / longest,
      '--rgi-offset-x': `${placement.x}px`,
      '--rgi-offset-y': `${placement.y}px`,
      '--rgi-opacity': placement.opacity,
      touchAction: 'none',
    } as CSSProperties,
  };
}
