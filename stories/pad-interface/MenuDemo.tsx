import { useRef, useState } from 'react';
import { useMenuNavigation } from 'react-game-input';
import 'react-game-input/styles.css';
import { Card, Log, Page, useLog } from '../support/index.js';
import './menu.css';

const TABS = ['Levels', 'Settings'];

export function MenuDemo() {
  const menu = useRef<HTMLDivElement>(null);
  const [tab, setTab] = useState('Levels');
  const [lines, log] = useLog();
  // Kept here, since a tab's controls go when it does.
  const [settings, setSettings] = useState({ Volume: '50', Quality: 'Low', Subtitles: false });
  useMenuNavigation(menu, { wrap: true, onBack: () => log('Back') });

  function change<Name extends keyof typeof settings>(name: Name, value: (typeof settings)[Name]) {
    setSettings((old) => ({ ...old, [name]: value }));
    log(`${name} ${value}`);
  }

  return (
    <Page
      title="useMenuNavigation"
      intro="One hook makes plain HTML controls work from a pad. The focus is the page’s real focus, and it moves by where things are."
      hints={{
        Move: ['Arrows', 'D-pad', 'Stick'],
        Confirm: ['Enter', 'South'],
        Back: ['Esc', 'East'],
        Tabs: ['Bumpers'],
      }}
    >
      <div ref={menu} className="rgi-surface demo-menu">
        <div role="tablist" className="rgi-actions">
          {TABS.map((name) => (
            <button
              key={name}
              role="tab"
              className="rgi-button"
              aria-selected={name === tab}
              data-variant={name === tab ? 'primary' : 'quiet'}
              onClick={() => setTab(name)}
            >
              {name}
            </button>
          ))}
        </div>
        <div role="tabpanel" aria-label={tab} data-tab={tab}>
          {tab === 'Levels' ? (
            Array.from({ length: 24 }, (_, index) => (
              <button key={index} className="rgi-button" onClick={() => log(`Level ${index + 1}`)}>
                {index + 1}
              </button>
            ))
          ) : (
            <>
              <label>
                Volume
                <input
                  type="range"
                  step={10}
                  value={settings.Volume}
                  onChange={(e) => change('Volume', e.target.value)}
                />
              </label>
              <label>
                Quality
                <select
                  className="rgi-field"
                  value={settings.Quality}
                  onChange={(e) => change('Quality', e.target.value)}
                >
                  <option>Low</option>
                  <option>Medium</option>
                  <option>High</option>
                </select>
              </label>
              <label>
                Subtitles
                <input
                  type="checkbox"
                  checked={settings.Subtitles}
                  onChange={(e) => change('Subtitles', e.target.checked)}
                />
              </label>
            </>
          )}
        </div>
      </div>
      <Card title="What the menu heard">
        <Log lines={lines} />
      </Card>
    </Page>
  );
}
