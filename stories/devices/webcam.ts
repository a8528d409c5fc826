import { defineDevice } from 'react-game-input';
import { watchMotion } from './watch-motion.js';

export const webcam = defineDevice({
  name: 'Webcam',
  controls: { Lean: 'axis' },
  async start({ emit, fail }) {
    const stream = await navigator.mediaDevices.getUserMedia({ video: true });
    const [track] = stream.getVideoTracks();
    track!.onended = () => fail(new Error('The camera was unplugged.'));
    const camera = watchMotion(stream, (left, right) => emit('Lean', right - left));
    return {
      stop: () => camera.stop(),
      output: (message: { preview: HTMLCanvasElement | null }) => camera.showOn(message.preview),
    };
  },
});

declare module 'react-game-input' {
  interface DeviceControls {
    Webcam: typeof webcam.controls;
  }
}
