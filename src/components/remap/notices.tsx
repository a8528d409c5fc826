import type { ReactNode } from 'react';
import { noticeText } from './messages.js';
import { usePanel } from './panel-context.js';

export function Notices(): ReactNode {
  const panel = usePanel();
  const { loading, notices } = panel.remap;
  // The text for a blocked storage suggests an export, and there is no profile to export yet.
  const shown = notices.filter(({ type }) => !loading || type !== 'storage-blocked');
  return (
    <div role="alert">
      {loading && (
        <p className="rgi-remap-notice" data-type="loading">
          {panel.strings.loading}
        </p>
      )}
      {shown.map((notice, index) => (
        <p key={index} className="rgi-remap-notice" data-type={notice.type}>
          {noticeText(panel, notice)}
        </p>
      ))}
    </div>
  );
}
