import type { RemapStrings } from 'react-game-input';

const LABELS: Record<string, string> = {
  starfighter: 'الطيران',
  system: 'النظام',
  move: 'الحركة',
  look: 'النظر',
  roll: 'الدوران',
  fire: 'إطلاق النار',
  bomb: 'إلقاء قنبلة',
  boost: 'تسريع',
  shield: 'الدرع',
  nextWeapon: 'السلاح التالي',
  repair: 'إصلاح',
  pause: 'إيقاف مؤقت',
  starMap: 'خريطة النجوم',
  screenshot: 'لقطة شاشة',
};

/** A partial translation, written by a model. What it leaves out stays in English. */
export const arabic: Partial<RemapStrings> = {
  title: 'عناصر التحكم',
  close: 'تم',
  label: (label, map, action) => LABELS[action ?? map] ?? label,
  device: (device) => (device === 'keyboard' ? 'لوحة المفاتيح والفأرة' : 'يد التحكم'),
  settingsTab: 'الإعدادات',
  search: 'بحث',
  slot: (slot) => (slot ? 'بديل' : 'أساسي'),
  required: 'مطلوب',
  fixed: 'ثابت',
  rebind: 'تغيير',
  clear: 'مسح',
  undo: 'تراجع',
  resetAll: 'إعادة ضبط الكل',
  cancel: 'إلغاء',
  capturePrompt: () => 'اضغط على زر',
};
