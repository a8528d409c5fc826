// Whom a press is reserved for. An action hears it only if it overrides that reservation.
export const RESERVED_FOR_NOBODY = 0;
export const RESERVED_FOR_PAGE_CONTROL = 1;
export const RESERVED_FOR_TEXT_FIELD = 2;
/** A capture, a lobby or a click on the page. No action overrides it. */
export const RESERVED_ENTIRELY = 3;

/** What a device says of one control. It is reused: fields spare the boxing of fractional arguments. */
export class Report {
  x = 0;
  y = 0;
  time = 0;
  /** The `Char.` control that this key typed. */
  char = '';
  reservedFor = RESERVED_FOR_NOBODY;
  /** It is known to be down, but its press was missed, so it presses no button. */
  isStale = false;
  /** It goes to rest because it was taken away, not because it was let go. */
  isCanceled = false;
}
