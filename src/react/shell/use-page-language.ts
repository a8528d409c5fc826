import { useStore } from '../internal/store.js';

const pageLanguage = {
  initial: '',
  getState: () => document.documentElement.lang,
  subscribe(this: void, onChange: () => void) {
    const observer = new MutationObserver(onChange);
    observer.observe(document.documentElement, { attributeFilter: ['lang'] });
    return () => observer.disconnect();
  },
};

/** The tag in `<html lang>`. */
export const usePageLanguage = (): string => useStore(pageLanguage);
