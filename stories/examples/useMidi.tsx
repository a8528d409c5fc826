import { button, defineActionMap, useActionMap, useMidi } from 'react-game-input';

const drums = defineActionMap('drums', { kick: button(['Midi.Note36', 'Space']) });

export function Drums() {
  const { status, request, inputs } = useMidi();
  useActionMap(drums, { onPress: { kick: ({ value }) => console.log('Kick', value) } });
  if (status === 'prompt') return <button onClick={request}>Allow MIDI</button>;
  return <p>{inputs.join(', ') || 'No instrument'}</p>;
}
