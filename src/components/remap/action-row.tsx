import { useId, useState, type ReactNode } from 'react';
import type { ActionMap } from '../../core/model/maps/types.js';
import type { ActionSettings } from '../../core/model/profile/settings.js';
import type { RemapAction, RemapSlot } from '../../core/model/remap/types.js';
import { useActionSelector } from '../../react/use-action-selector.js';
import { flag } from '../attributes.js';
import { Button } from '../button.js';
import { actionName, bindingName, usePanel, type Panel } from './panel-context.js';
import { Glyphs, SettingField } from './parts.js';
import { StickPicture } from './stick-picture.js';
import { useSinglePress } from './use-single-press.js';

const slotName = ({ t }: Panel, number: number) =>
  t(number > 1 ? 'slot.further' : number ? 'slot.alternative' : 'slot.primary', { number });

function SlotButton({ slot, isFixed }: { slot: RemapSlot; isFixed: boolean }): ReactNode {
  const panel = usePanel();
  const { remap, t } = panel;
  const { map, action, device, binding } = slot;
  const target = { map, action, device, slot: slot.slot };
  const warning = slot.conflict ? t('inConflict') : slot.reserved ? t('reserved') : undefined;
  const key = JSON.stringify(target);
  return (
    <Button
      className="rgi-button rgi-remap-slot"

      aria-keyshortcuts={isFixed ? undefined : 'Delete'}
      title={warning}
      disabled={isFixed}
      data-slot={isFixed ? undefined : key}
      data-changed={flag(slot.changed)}
      data-conflict={flag(slot.conflict)}
      data-reserved={flag(slot.reserved)}
      data-unbound={flag(!binding)}
      data-listening={flag(JSON.stringify(remap.capture?.target) === key)}
      onClick={() => remap.startCapture(target)}
    >
      <span className="rgi-visually-hidden">
        {t('slotName', {
          action: actionName(panel, slot),
          slot: slotName(panel, slot.slot),
          binding: bindingName(panel, binding),
        })}
      </span>
      {binding ? <Glyphs binding={binding} /> : <span aria-hidden>{isFixed ? '—' : '+'}</span>}
    </Button>
  );
}

function ActionOptions({
  action,
  device,
  id,
}: {
  action: RemapAction;
  device: string;
  id: string;
}): ReactNode {
  const panel = usePanel();
  const { remap, t } = panel;
  const inSentence = (name: string) => (t.isTranslated('clearSlot') ? name : name.toLowerCase());
  const setSinglePress = useSinglePress(device);
  const slots = action.slots[device]!;
  const settings = action.settings[device]!;
  const target = { map: action.map, action: action.action, device };
  return (
    <div className="rgi-remap-options" id={id}>
      <div>
        {(Object.entries(settings) as [keyof ActionSettings, number | boolean][]).map(
          ([name, value]) => (
            <SettingField
              key={name}
              name={name}
              label={
                name === 'invertX' && action.kind === 'axis' ? t('invert') : t(`setting.${name}`)
              }
              value={value}
              onChange={(next) =>
                name === 'singlePress'
                  ? setSinglePress(action, !!next)
                  : remap.setActionSettings(target, { [name]: next })
              }
            />
          ),
        )}
      </div>
      {settings.deadZone !== undefined && (
        <StickPicture slots={slots} deadZone={settings.deadZone} />
      )}
      <div className="rgi-actions">
        {action.remappable &&
          slots.map((slot) => (
            <Button key={slot.slot} disabled={!slot.binding} onClick={() => remap.clear(slot)}>
              {t('clearSlot', { slot: inSentence(slotName(panel, slot.slot)) })}
            </Button>
          ))}
        <Button
          disabled={!action.changedOn.includes(device)}
          onClick={() => remap.reset(target, { device })}
        >
          {t('reset')}
        </Button>
      </div>
    </div>
  );
}

function ActionRow({
  action,
  device,
  isPressed,
}: {
  action: RemapAction;
  device: string;
  isPressed: boolean;
}): ReactNode {
  const panel = usePanel();
  const { t } = panel;
  const [isOpen, setOpen] = useState(false);
  const id = useId();
  const name = actionName(panel, action);
  const tag = !action.remappable ? t('fixed') : action.required && t('required');
  return (
    <li
      className="rgi-remap-row"
      data-action={action.action}
      data-pressed={flag(isPressed)}
      data-changed={flag(action.changedOn.includes(device))}
    >
      <span className="rgi-remap-name">
        <bdi>{name}</bdi> {tag && <small>{tag}</small>}
      </span>
      <span className="rgi-remap-slots">
        {action.slots[device]!.map((slot) => (
          <SlotButton key={slot.slot} slot={slot} isFixed={!action.remappable} />
        ))}
      </span>
      <Button
        variant="quiet"
        aria-label={t('options', { action: name })}
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        onClick={() => setOpen(!isOpen)}
      >
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d="M3 7h9m6 0h3M3 17h3m6 0h9M15 4a3 3 0 100 6 3 3 0 000-6M9 14a3 3 0 100 6 3 3 0 000-6" />
        </svg>
      </Button>
      {isOpen && <ActionOptions action={action} device={device} id={id} />}
    </li>
  );
}

interface GroupProps {
  readonly map: ActionMap;
  readonly label: string;
  readonly actions: readonly RemapAction[];
  readonly device: string;
}

export function ActionGroup({ map, label, actions, device }: GroupProps): ReactNode {
  const panel = usePanel();
  const pressed = useActionSelector(
    map,
    (states) => Object.keys(states).filter((name) => states[name]!.held),
    { player: panel.player },
  );
  return (
    <div className="rgi-remap-group">
      <div className="rgi-remap-heading">
        <h3>{panel.label(`maps.${map.id}`, label)}</h3>
        <span className="rgi-remap-slots" aria-hidden>
          <span>{slotName(panel, 0)}</span>
          <span>{slotName(panel, 1)}</span>
        </span>
      </div>
      <ul>
        {actions.map((action) => (
          <ActionRow
            key={action.action}
            action={action}
            device={device}
            isPressed={pressed.includes(action.action)}
          />
        ))}
      </ul>
    </div>
  );
}
