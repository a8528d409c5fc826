import type { ReactNode } from 'react';
import { actionsNamedIn, readImport } from '../../core/model/remap/profile-import.js';
import { Button } from '../button.js';
import { Dialog } from './dialog.js';
import { usePanel, type Panel } from './panel-context.js';

export type ProfileFile = ArrayBuffer | string;

/** Whether a file has nothing for the panel's actions, and names others or would erase choices. */
export function needsConsent({ remap, player }: Panel, file: ProfileFile): boolean {
  const maps = remap.groups.map(({ map }) => map);
  const imported = readImport(file, { maps, player, lookup: undefined }, true);
  if (!imported.ok) return false;
  const named = actionsNamedIn(imported, maps);
  if (named === 'these') return false;
  return (
    named === 'others' ||
    remap.loading ||
    remap.groups.some(({ actions }) => actions.some(({ changed }) => changed))
  );
}

export function ImportDialog({
  file,
  onClose,
}: {
  file: ProfileFile;
  onClose: () => void;
}): ReactNode {
  const { remap, t } = usePanel();
  return (
    <Dialog topic="import" title={t('foreignTitle')} description={<p>{t('foreignFile')}</p>}>
      <Button variant="primary" data-autofocus="" onClick={onClose}>
        {t('cancel')}
      </Button>
      <Button
        onClick={() => {
          onClose();
          remap.importProfile(file, { allowForeign: true });
        }}
      >
        {t('importAnyway')}
      </Button>
    </Dialog>
  );
}
