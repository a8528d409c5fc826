import type { MouseEvent, ReactNode } from 'react';
import { Button } from '../button.js';
import { focusTab } from './guards.js';
import { noticeText } from './messages.js';
import { usePanel } from './panel-context.js';

/** They can come up while the list is scrolled, so they stand outside it. */
export function Notices(): ReactNode {
  const panel = usePanel();
  const { remap, t } = panel;
  const { loading, notices } = remap;
  const problems = notices.filter((one) => one.type === 'stored-profile' && !one.settled);
  const others = new Map(
    notices
      // The text for a blocked storage suggests an export, and there is no profile to export yet.
      .filter(({ type }) => type !== 'stored-profile' && (!loading || type !== 'storage-blocked'))
      .map((notice) => [noticeText(panel, notice), notice.type]),
  );
  function dismiss(event: MouseEvent): void {
    focusTab(event);
    remap.dismissProblems();
  }
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- several may need scrolling
    <div className="rgi-remap-notices" role="alert" tabIndex={others.size > 1 ? 0 : undefined}>
      {loading && (
        <p className="rgi-remap-notice" data-type="loading">
          {t('loading')}
        </p>
      )}
      {[...others].map(([text, type]) => (
        <p key={text} className="rgi-remap-notice" data-type={type}>
          {text}
        </p>
      ))}
      {problems.length > 0 && (
        <div className="rgi-remap-notice rgi-remap-setting" data-type="stored-profile">
          <div>
            {[...new Set(problems.map((notice) => noticeText(panel, notice)))].map((text) => (
              <p key={text}>{text}</p>
            ))}
          </div>
          <Button onClick={dismiss}>{t('dismiss')}</Button>
        </div>
      )}
    </div>
  );
}
