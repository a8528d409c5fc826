import type { ComponentProps, ReactNode } from 'react';

/** A button that stays focusable while it is unavailable, so that the focus is never dropped. */
export function Button({
  disabled,
  onClick,
  variant,
  ...props
}: ComponentProps<'button'> & { variant?: string | undefined }): ReactNode {
  return (
    <button
      type="button"
      className="rgi-button"
      data-variant={variant}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
      {...props}
    />
  );
}

/**
 * An alert dialog's buttons. As an application they get the arrow keys from a screen reader, and
 * Orca, which has just read the whole alert, does not read it again when one takes the focus.
 */
export function Choices({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="rgi-actions" role="application">
      {children}
    </div>
  );
}
