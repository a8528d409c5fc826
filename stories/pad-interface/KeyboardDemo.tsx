import { useRef, type ComponentProps } from 'react';
import { OnScreenKeyboard, useMenuNavigation } from 'react-game-input';
import 'react-game-input/styles.css';
import { Page } from '../support/index.js';

const FIELDS = {
  Name: { maxLength: 16 },
  Имя: { lang: 'ru' },
  الاسم: { lang: 'ar', dir: 'rtl' },
  Password: { type: 'password' },
  'Room code': { inputMode: 'numeric', maxLength: 6 },
} as const;

export function KeyboardDemo(props: ComponentProps<typeof OnScreenKeyboard>) {
  const menu = useRef<HTMLDivElement>(null);
  useMenuNavigation(menu);
  return (
    <Page
      title="On-screen keyboard"
      intro="Choose a field with a gamepad, and press its bottom button."
    >
      <div ref={menu} className="rgi-surface rgi-actions">
        {Object.entries(FIELDS).map(([label, props]) => (
          <label key={label} style={{ display: 'grid' }}>
            {label}
            <input className="rgi-field" {...props} />
          </label>
        ))}
      </div>
      <OnScreenKeyboard {...props} />
    </Page>
  );
}
