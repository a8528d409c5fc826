import { createContext, useContext, type ComponentPropsWithoutRef } from 'react';
import type { LayoutAddress, ControlLayout } from '../../core/model/profile/touch-layout.js';
import { useCommitEffect } from '../../react/internal/effects.js';

/** An on-screen control, as it describes itself to the editor around it. */
export interface EditableControl {
  readonly key: string;
  readonly address: LayoutAddress;
  readonly player: number | undefined;
  readonly label: string;
  /** The game's size for it, in CSS pixels. */
  readonly width: number;
  readonly height: number;
  readonly defaults: ControlLayout;
  readonly placement: ControlLayout;
}

export type Position = Pick<ControlLayout, 'corner' | 'x' | 'y'>;

/** All that the controls know of the editor, so that a game without one does not load it. */
export interface Editing {
  readonly dragged: { readonly key: string; readonly position: Position } | undefined;
  readonly register: (control: EditableControl) => () => void;
  /** They take the place of the game's own DOM props, whose handlers and id belong to play. */
  readonly propsOf: (control: EditableControl) => ComponentPropsWithoutRef<'button'>;
}

export const EditingContext = /* @__PURE__ */ createContext<Editing | undefined>(undefined);

export function useEditable(control: EditableControl): void {
  const register = useContext(EditingContext)?.register;
  const content = register && JSON.stringify({ ...control, address: control.address.orientation });
  // oxlint-disable-next-line react/exhaustive-deps -- the content stands for the control
  useCommitEffect(() => register?.(control), [register, content]);
}
