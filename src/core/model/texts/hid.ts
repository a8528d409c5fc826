/** The notice of `useHidGamepad`. */
export const HID = {
  lowBattery: 'Controller battery is low',
  lowBatteryOf: 'Player {number}’s controller battery is low',
};
