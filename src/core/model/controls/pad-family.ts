/** Whose button symbols a pad has. */
export type PadFamily = 'xbox' | 'playstation' | 'nintendo' | 'generic';

type Table = readonly (readonly [PadFamily, vendor: string, products?: string])[];

/** USB vendors, each with a pattern for the start of its products' numbers, or none for all. */
const MODELS: Table = [
  ['xbox', '045e|28de'], // Microsoft; Valve, whose pads have the same letters
  ['playstation', '054c'], // Sony
  ['nintendo', '057e'],
  ['nintendo', '0f0d', '00(92|aa|c1|dc|f[06])'], // Hori
  ['playstation', '0f0d', '00(09|4d|5[5ef]|6[6ae]|8[4-8a]|9c|a0|e[de])|01(1c|23|6[2-4]|84)'],
  ['xbox', '0f0d', '00(0[acd]|1[6b]|6[37]|78|8c|c5|db)|01(1e|5|96|ab)'],
  ['nintendo', '0e6f', '01[89]'], // PDP and Victrix
  ['playstation', '0e6f', '01(09|1e|28)|02(0[379a]|14)|1314|6302'],
  ['xbox', '0e6f', '0[1-5]|f'],
  ['nintendo', '20d6', 'a71'], // PowerA
  ['playstation', '20d6', '576d|792a|ca6d'],
  ['xbox', '20d6', '[24]0|281f'],
  ['playstation', '1532', '0401|1[01]'], // Razer
  ['xbox', '1532', '0a'],
  ['playstation', '146b|3285', '060[3-9]|0d|1103|5500'], // Nacon
  ['xbox', '146b|3285', '06'],
  ['playstation', '0738', '3[1-4]|8[1-48]'], // Mad Catz
  ['xbox', '0738', '4[57a]'],
  ['playstation', '044f', 'd00e'], // Thrustmaster
  ['xbox', '044f', 'b326|d012'],
  ['playstation', '2c22', '2[035]'], // Qanba
  ['playstation', '9886', '002[45]'], // Astro
  ['playstation', '358a', '0[13]04'], // Backbone
  ['playstation', '0c12', '0e(1[035]|20|f6)|1cf6|1e10|2e18'], // Brook and Hit Box
  ['xbox', '046d', 'c21[d-f]|c242'], // Logitech
  ['xbox', '2dc8', '20'], // 8BitDo's pads for Xbox
  ['xbox', '10f5', '70'], // Turtle Beach
  ['xbox', '24c6|1689|2e24'], // Vendor numbers of PowerA, Razer and Hyperkin for Xbox
];

/** Names that say which console a pad is for. */
const CONSOLES: readonly (readonly [PadFamily, RegExp])[] = [
  ['xbox', /x-?box/i],
  ['playstation', /dual ?(shock|sense)|playstation|(\b|_)ps[2-5](?!\d)/i],
  ['nintendo', /joy-con|nintendo|\bnsw\b|for switch|switch (pro|controller)|horipad s\b/i],
];

/** A pad's vendor and product, as `054c:0ce6`, or `''` if its id has none. */
export function padModel(id: string): string {
  // Chromium writes "Vendor: 054c Product: 0ce6". Others start with "54c-ce6-", not always padded.
  const found =
    /Vendor: ([\da-f]{1,4})(?: Product: ([\da-f]{1,4}))?/i.exec(id) ??
    /^([\da-f]{1,4})-([\da-f]{1,4})-/i.exec(id);
  return found
    ? `${found[1]!.padStart(4, '0')}:${(found[2] ?? '').padStart(4, '0')}`.toLowerCase()
    : '';
}

function findFamily(id: string): PadFamily {
  const model = padModel(id);
  // A single Joy-Con is held sideways, so the pair's letters are in the wrong places for it.
  if (/057e:20[06][67]|joy-con( 2)? \(?[lr]\b(?![+/])|(left|right) joy-con/i.test(`${model} ${id}`))
    return 'generic';
  const named = CONSOLES.filter(([, name]) => name.test(id));
  // Vendors reuse their numbers across consoles, so a name that has just one console comes first.
  if (named.length === 1) return named[0]![0];
  const listed = MODELS.find(([, vendor, products = '']) =>
    new RegExp(`^(${vendor}):(${products})`).test(model),
  );
  const known = listed ?? named[0];
  if (known) return known[0];
  if (/xinput|steam (deck|virtual|controller)/i.test(id)) return 'xbox';
  if (/raiju|^wireless controller/i.test(id)) return 'playstation';
  return /^(lic )?pro controller/i.test(id) ? 'nintendo' : 'generic';
}

/** Prompts ask on each change of input, and a page meets only a few ids. */
const families = /* @__PURE__ */ new Map<string, PadFamily>();

export function padFamily(id: string): PadFamily {
  if (!families.has(id)) families.set(id, findFamily(id));
  return families.get(id)!;
}
