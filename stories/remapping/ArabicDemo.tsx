import { InputLocale, InputProvider, RemapPanel } from 'react-game-input';
import { ar } from 'react-game-input/locales/ar';
import 'react-game-input/styles.css';
import { Page } from '../support/index.js';
import { flight, presets, system } from './maps.js';

/** The game's own words, which a model translated. The locale has all the others. */
// prettier-ignore
const labels = {
  maps: { starfighter: 'الطيران', system: 'النظام' },
  starfighter: {
    move: 'الحركة', look: 'النظر', roll: 'الدوران', fire: 'إطلاق النار', bomb: 'إلقاء قنبلة',
    boost: 'تسريع', shield: 'الدرع', nextWeapon: 'السلاح التالي', repair: 'إصلاح',
  },
  directions: { starfighter: { roll: { negative: 'الدوران لليسار', positive: 'الدوران لليمين' } } },
  presets: { Arrows: 'الأسهم', 'Left-handed': 'لليد اليسرى', 'One-handed': 'بيد واحدة' },
  system: { pause: 'إيقاف مؤقت', starMap: 'خريطة النجوم', screenshot: 'لقطة شاشة' },
};

export const ArabicDemo = ({ captureTimeout }: { captureTimeout?: number }) => (
  <div lang={ar.lang} dir={ar.dir}>
    <Page title="من اليمين إلى اليسار" intro="شاشة التحكم نفسها، باللغة العربية.">
      <InputProvider storageKey="remapping-demo">
        <InputLocale locale={ar} labels={labels}>
          <RemapPanel
            maps={[flight, system]}
            together={[[flight, system]]}
            presets={presets}
            captureTimeout={captureTimeout}
            style={{ maxHeight: 'calc(100dvh - 9em)', minHeight: '26em' }}
          />
        </InputLocale>
      </InputProvider>
    </Page>
  </div>
);
