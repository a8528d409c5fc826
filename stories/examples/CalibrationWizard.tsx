import { useState } from 'react';
import { CalibrationWizard } from 'react-game-input';
import 'react-game-input/styles.css';

export function Setup() {
  const [isOpen, setOpen] = useState(false);
  if (isOpen) return <CalibrationWizard onClose={() => setOpen(false)} />;
  return <button onClick={() => setOpen(true)}>Set up a wheel</button>;
}
