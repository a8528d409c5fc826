import type { ReactNode } from 'react';
import { useMedia } from '../../react/screens/use-media.js';
import { ControllerDiagram } from '../diagram/controller-diagram.js';
import { usePanel } from './panel-context.js';

/** Puts the diagram above a tab's actions, or below them where it would push them out of view. */
export function WithDiagram({
  isShown,
  children,
}: {
  isShown: boolean;
  children: ReactNode;
}): ReactNode {
  const { remap, player } = usePanel();
  const isRoomy = useMedia('(min-width: 720px) and (min-height: 800px)');
  const diagram = isShown && (
    <ControllerDiagram maps={remap.groups.map(({ map }) => map)} player={player} />
  );
  return (
    <>
      {isRoomy && diagram}
      {children}
      {!isRoomy && diagram}
    </>
  );
}
