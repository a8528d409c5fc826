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
