import { useEffect, useState } from 'react';
import { useWatchGpuDevice } from 'react-game-input';

async function requestDevice() {
  const adapter = await navigator.gpu?.requestAdapter();
  return adapter?.requestDevice();
}

// Render it inside an <EngineErrorBoundary>.
export function Renderer() {
  const [device, setDevice] = useState<GPUDevice>();
  useEffect(() => void requestDevice().then(setDevice), []);
  useWatchGpuDevice(device, { onLost: () => requestDevice().then(setDevice) });
  return <canvas />;
}
