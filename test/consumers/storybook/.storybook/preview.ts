import type { Preview } from '@storybook/react-vite';
import { withGameInput } from 'react-game-input/storybook';

export default { decorators: [withGameInput] } satisfies Preview;
