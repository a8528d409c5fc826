import { useState } from 'react';
import { TouchButton, TouchLayoutEditor, button, defineActionMap } from 'react-game-input';
import 'react-game-input/styles.css';

const hero = defineActionMap('hero', { jump: button('Space') });
const controls = <TouchButton map={hero} action="jump" />;

export function Game() {
  const [isEditing, setEditing] = useState(true);
  return (
    <div style={{ position: 'relative', height: 480 }}>
      {isEditing ? (
        <TouchLayoutEditor onClose={() => setEditing(false)}>{controls}</TouchLayoutEditor>
      ) : (
        controls
      )}
    </div>
  );
}
