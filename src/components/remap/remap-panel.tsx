import {
  forwardRef,
  useId,
  useImperativeHandle,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
  type ForwardedRef,
  type ReactNode,
} from 'react';
import type { GameSetting } from '../../core/model/profile/game-setting.js';
import type { Preset } from '../../core/model/remap/presets.js';
import type { RemapOptions, SlotRef } from '../../core/model/remap/types.js';
import { REMAP } from '../../core/model/texts/remap.js';
import { InputLayer } from '../../react/input-layer.js';
import { usePlayer } from '../../react/internal/context.js';
import { useLanguage, useLocalization, useTexts } from '../../react/locale/context.js';
import { focusedNear } from '../../react/menu/menu-focus.js';
import { useMenuNavigation } from '../../react/menu/use-menu-navigation.js';
import { useIsolation } from '../../react/screens/use-isolation.js';
import { useNoExceptions } from '../../react/screens/use-no-exceptions.js';
import { useOpeningDevice } from '../../react/screens/use-opening-device.js';
import { useSwitchHold } from '../../react/screens/use-switch-hold.js';
import { usePromptLook } from '../../react/use-action-prompt.js';
import { useChord } from '../../react/use-chord.js';
import { useRemap } from '../../react/use-remap.js';
import { withClass } from '../attributes.js';
import { Button } from '../button.js';
import { OfferSetup } from '../calibration/offer-setup.js';
import { AssistsTab } from './assists-tab.js';
import { CalibrateOffer, CalibrationDialog } from './calibrate.js';
import { CaptureDialog, ConflictDialog } from './capture-dialog.js';
import { DeviceTab } from './device-tab.js';
import { Footer, ResetDialog, Status } from './footer.js';
import { GamepadPicture } from './gamepad-picture.js';
import { useDoubleClickGuard, useUndoInView } from './guards.js';
import { ImportDialog, needsConsent, type ProfileFile } from './import-dialog.js';
import { Notices } from './notices.js';
import { LaterDialog, useLaterParts } from './on-demand.js';
import { PanelContext, type Panel } from './panel-context.js';
import { SettingsTab } from './settings-tab.js';
import { ASSISTS_TAB, SETTINGS_TAB, Tabs } from './tabs.js';
import { TouchTab } from './touch-tab.js';

/** The props of `<RemapPanel>`. */
export interface RemapPanelProps extends RemapOptions, ComponentPropsWithoutRef<'section'> {
  /** Shows a Done button, and is also called for Escape and `Pad.East`. */
  readonly onClose?: (() => void) | undefined;
  /** Layouts that players can pick, from `definePreset`. */
  readonly presets?: readonly Preset[] | undefined;
  /** The game's own settings, from `defineSetting`. They come first on the Settings tab. */
  readonly settings?: readonly GameSetting[] | undefined;
  /** The game's on-screen controls, which players can then lay out from a Touch tab. */
  readonly touchControls?: ReactNode;
  /** Controls of your own, shown on the Settings tab. */
  readonly children?: ReactNode;
}

function Screen({
  forwarded,
  ...all
}: RemapPanelProps & { forwarded: ForwardedRef<HTMLElement> }): ReactNode {
  const {
    maps,
    player: named,
    together,
    captureTimeout,
    onClose,
    presets = [],
    touchControls,
    settings = [],
    className,
    onContextMenu,
    onClickCapture,
    children,
    ...props
  } = all;
  const id = useId();
  const root = useRef<HTMLElement>(null);
  const player = usePlayer(named);
  const remap = useRemap({ maps, player, together, captureTimeout });
  const look = usePromptLook(player);
  const usesPad = look.device === 'gamepad';
  const t = useTexts('remap', REMAP);
  const { label } = useLocalization();
  const panel: Panel = { remap, t, label, style: look, player, usesPad };
  // It opens on the device that opened it, and then stays where the player puts it.
  const [chosen, setChosen] = useState<string>();
  const [opener, setOpener] = useState<string>();
  useOpeningDevice(player, (device = 'keyboard') => {
    setOpener(device);
    setChosen(device);
  });
  const devices = touchControls || opener === 'touch' ? [...remap.devices, 'touch'] : remap.devices;
  const tab = [...devices, SETTINGS_TAB, ASSISTS_TAB].find((name) => name === chosen) ?? 'keyboard';
  // A file stands for the dialog that asks whether to import it.
  const [dialog, setDialog] = useState<
    'calibration' | 'editor' | 'reset' | { file: ProfileFile }
  >();
  const closeDialog = () => setDialog(undefined);
  const importFile = (file: ProfileFile) =>
    needsConsent(panel, file) ? setDialog({ file }) : remap.importProfile(file);
  const { capture, conflict } = remap;
  const guardDoubleClick = useDoubleClickGuard();
  useUndoInView(remap, tab, setChosen);
  useSwitchHold();

  useLaterParts();
  useImperativeHandle(forwarded, () => root.current!);
  useIsolation(root);
  useMenuNavigation(root, {
    enabled: chosen !== undefined,
    onBack: capture || conflict ? remap.cancel : dialog ? closeDialog : onClose,
  });
  // With no way out of its own, the game's pause button may be the only one.
  useNoExceptions(!!onClose);
  const clearSlot = () => {
    const slot = root.current && focusedNear(root.current)?.closest<HTMLElement>('[data-slot]');
    if (slot && root.current!.contains(slot))
      remap.clear(JSON.parse(slot.dataset.slot!) as SlotRef);
  };
  // A button that works the menus must not also clear a binding.
  useChord(['Delete', 'Backspace', 'Pad.West'], clearSlot, { priority: -1 });

  return (
    <PanelContext.Provider value={panel}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only stops a default */}
      <section
        aria-labelledby={id}
        {...useLanguage()}
        {...props}
        ref={root}
        className={withClass('rgi-surface rgi-remap', className)}
        data-state={capture ? 'capturing' : conflict ? 'conflict' : 'idle'}
        onClickCapture={(event) => {
          onClickCapture?.(event);
          guardDoubleClick(event);
        }}
        onContextMenu={(event) => {
          onContextMenu?.(event);
          // Windows opens the menu on the release, when a captured right button is already bound.
          if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
        }}
      >
        {/* Chromium exposes an element with an id. Without it, Orca jumps to the tabs after a dialog. */}
        <div className="rgi-remap-body" id={`${id}-body`}>
          <div className="rgi-remap-header">
            <h2 className="rgi-title" id={id}>
              {t('title')}{' '}
              {player !== undefined && <small>{t('player', { number: player + 1 })}</small>}
            </h2>
            {onClose && (
              <Button variant="primary" onClick={() => onClose()}>
                {t('close')}
              </Button>
            )}
          </div>
          <Tabs id={id} devices={devices} tab={tab} onSelect={setChosen} />
          <Notices />
          <div
            key={tab}
            className="rgi-remap-page"
            role="tabpanel"
            id={`${id}-page`}
            aria-labelledby={`${id}-tab-${tab}`}
          >
            {tab === 'gamepad' && <CalibrateOffer onAccept={() => setDialog('calibration')} />}
            {tab === SETTINGS_TAB ? (
              <SettingsTab own={settings} onFile={importFile} />
            ) : tab === ASSISTS_TAB ? (
              <AssistsTab />
            ) : tab === 'touch' ? (
              <TouchTab onEdit={touchControls ? () => setDialog('editor') : undefined} />
            ) : (
              <DeviceTab device={tab} presets={presets} />
            )}
            {tab === 'gamepad' && <GamepadPicture />}
            {tab === SETTINGS_TAB && children}
          </div>
          <Footer
            hasSlots={remap.devices.includes(tab) && tab !== 'touch'}
            onResetAll={() => setDialog('reset')}
          />
        </div>
        {capture ? (
          <CaptureDialog capture={capture} />
        ) : (
          conflict && <ConflictDialog conflict={conflict} />
        )}
        {typeof dialog === 'object' && <ImportDialog file={dialog.file} onClose={closeDialog} />}
        {dialog === 'reset' && <ResetDialog onClose={closeDialog} />}
        {dialog === 'calibration' && <CalibrationDialog onClose={closeDialog} />}
        {dialog === 'editor' && (
          <LaterDialog onClose={closeDialog}>
            {({ EditorDialog }) => (
              <EditorDialog player={player} onClose={closeDialog}>
                {touchControls}
              </EditorDialog>
            )}
          </LaterDialog>
        )}
        {!capture && !conflict && !dialog && <OfferSetup />}
        <Status />
      </section>
    </PanelContext.Provider>
  );
}

/**
 * A whole controls screen: rebinding, conflicts, settings, presets, import and export. Put it in an
 * `<InputLayer modal>` to keep the game from hearing it. Children are shown on the Settings tab.
 */
export const RemapPanel = /* @__PURE__ */ forwardRef<HTMLElement, RemapPanelProps>(
  function RemapPanel(props, ref) {
    return (
      <InputLayer>
        <Screen {...props} forwarded={ref} />
      </InputLayer>
    );
  },
);
