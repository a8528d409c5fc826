// Whom a press is reserved for. An action hears it only if it overrides that reservation.
export const RESERVED_FOR_NOBODY = 0;
export const RESERVED_FOR_PAGE_CONTROL = 1;
export const RESERVED_FOR_TEXT_FIELD = 2;
/** The press belongs to a capture, a lobby or the page. No action overrides this reservation. */
export const RESERVED_ENTIRELY = 3;

/** What a device says of one control. The object is reused, so that sending allocates nothing. */
export class Report {
  x = 0;
  y = 0;
  time = 0;
  /** The `Char.` control that this key typed. */
  char = '';
  reservedFor = RESERVED_FOR_NOBODY;
  /** The control is down, but its press was missed, so it presses no button action. */
  isStale = false;
  /** The control returns to rest because input was lost, not because the player released it. */
  isCanceled = false;
}
