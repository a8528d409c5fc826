/** A page of keys: its rows from the top, each a key for every code point, from the left. */
export interface KeyPage {
  /** What the key that leads to it shows. */
  readonly sign: string;
  /** No more than 12 keys each, which are 24 px wide on the narrowest phone. */
  readonly rows: readonly string[];
}

export interface Layout {
  readonly letters: KeyPage;
  readonly accents: KeyPage;
}

/** By the code of their script. */
export const LAYOUTS = {
  Latn: {
    letters: { sign: 'abc', rows: ['1234567890-', 'qwertyuiop_', "asdfghjkl'@", 'zxcvbnm,.?!'] },
    accents: {
      sign: 'àéñ',
      rows: [
        'àáâãäåæāăąç',
        'ćčďđèéêëēęě',
        'ğìíîïīıłľñń',
        'ňòóôõöøőœřß',
        'śšşșťțùúûüū',
        'ůűýÿźżžðþė',
      ],
    },
  },
  Cyrl: {
    letters: {
      sign: 'абв',
      rows: ['1234567890-_', 'йцукенгшщзхъ', 'фывапролджэё', 'ячсмитьбю,.?'],
    },
    accents: { sign: 'іїў', rows: ['іїєґўʼ№', 'ђјљњћџѓ', 'ќѕәғқңө', 'ұүһҗҳҷӣ'] },
  },
  Arab: {
    letters: {
      sign: 'أ ب ج',
      rows: ['1234567890-ذ', 'ضصثقفغعهخحجد', 'شسيبلاتنمكطأ', 'ئءؤرىةوزظإ،.'],
    },
    accents: {
      sign: 'آ پ',
      rows: [
        '١٢٣٤٥٦٧٨٩٠',
        'آپچژگکیڤ؟؛',
        'ٹڈڑںھہےۀٱـ',
        '\u064e\u064b\u064f\u064c\u0650\u064d\u0651\u0652\u0670\u0654',
      ],
    },
  },
} satisfies Record<string, Layout>;

const QWERTZ = ['1234567890-', 'qwertzuiop_', "asdfghjkl'@", 'yxcvbnm,.?!'];
const GERMAN = ['1234567890ß', 'qwertzuiopü', 'asdfghjklöä', 'yxcvbnm,.-@'];
const AZERTY = ['1234567890-', 'azertyuiopé', 'qsdfghjklmè', "wxcvbn',.?@"];

/** The Latin letters as they lie on the keyboards of a language. */
export function latinLettersOf({ language, region = '' }: Intl.Locale): KeyPage {
  const { letters } = LAYOUTS.Latn;
  if (language === 'de') return { ...letters, rows: GERMAN };
  if (language === 'fr' && region !== 'CA')
    return { ...letters, rows: /CH|LU/.test(region) ? QWERTZ : AZERTY };
  return /^(bs|cs|hr|hu|lb|sk|sl|sq|sr)$/.test(language) ? { ...letters, rows: QWERTZ } : letters;
}

export const SYMBOLS: KeyPage = {
  sign: '&#?',
  rows: ['!@#$%^&*()=', '~`|\\/[]{}<>', '+-_:;"\',.?°', '€£¥¿¡«»§×÷…'],
};

/** By `inputMode`. */
export const NUMBER_PADS = {
  numeric: { sign: '123', rows: ['12345', '67890'] },
  decimal: { sign: '123', rows: ['123-', '456.', '7890'] },
  tel: { sign: '123', rows: ['123', '456', '789', '*0#', '+-.'] },
} satisfies Record<string, KeyPage>;
