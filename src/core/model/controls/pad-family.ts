/** Whose button symbols a pad has. */
export type PadFamily = 'xbox' | 'playstation' | 'nintendo' | 'generic';

const VENDORS: Readonly<Record<number, PadFamily>> = {
  0x45e: 'xbox',
  0x54c: 'playstation',
  0x57e: 'nintendo',
};

export function padFamily(id: string): PadFamily {
  // Chromium writes "Vendor: 054c". Firefox and Safari start with "54c-ce6-", not always padded.
  const [, named, leading] = /Vendor: ([\da-f]{1,4})|^([\da-f]{1,4})-[\da-f]{1,4}-/i.exec(id) ?? [];
  const family = VENDORS[parseInt(named ?? leading ?? '', 16)];
  if (family) return family;
  // Xbox pads are also called "Wireless Controller", so they are matched first.
  if (/xbox|xinput/i.test(id)) return 'xbox';
  if (/dualshock|dualsense|playstation|^wireless controller/i.test(id)) return 'playstation';
  return /joy-con|^pro controller|nintendo/i.test(id) ? 'nintendo' : 'generic';
}
