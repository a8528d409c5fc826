const WIDTH = 48;
const HEIGHT = 36;
/** A pixel has moved when its brightness changes by this much of 255. */
const THRESHOLD = 20;
/** This many moving pixels on one side is all the motion there can be. */
const FULL = 80;

/** Compares each picture of a stream with the last, and reports each half's motion from 0 to 1, as in a mirror. */
export function watchMotion(stream: MediaStream, report: (left: number, right: number) => void) {
  const video = Object.assign(document.createElement('video'), {
    srcObject: stream,
    muted: true,
    playsInline: true,
  });
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  let previous: Uint8ClampedArray | undefined;
  let preview: HTMLCanvasElement | null = null;

  function compare() {
    context.setTransform(-1, 0, 0, 1, WIDTH, 0);
    context.drawImage(video, 0, 0, WIDTH, HEIGHT);
    const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
    const screen = preview?.getContext('2d');
    const cell = (preview?.width ?? 0) / WIDTH;
    screen?.drawImage(canvas, 0, 0, WIDTH * cell, HEIGHT * cell);
    if (screen) screen.fillStyle = '#ff7ab8';
    let left = 0;
    let right = 0;
    for (let pixel = 0; previous && pixel < WIDTH * HEIGHT; pixel++) {
      if (Math.abs(data[pixel * 4 + 1]! - previous[pixel * 4 + 1]!) < THRESHOLD) continue;
      const x = pixel % WIDTH;
      if (x < WIDTH / 2) left++;
      else right++;
      screen?.fillRect(x * cell, Math.floor(pixel / WIDTH) * cell, cell - 1, cell - 1);
    }
    previous = data;
    report(Math.min(1, left / FULL), Math.min(1, right / FULL));
    handle = video.requestVideoFrameCallback(compare);
  }

  let handle = video.requestVideoFrameCallback(compare);
  // Stopping early aborts the play.
  video.play().catch(() => {});
  return {
    showOn: (target: HTMLCanvasElement | null) => void (preview = target),
    stop() {
      video.cancelVideoFrameCallback(handle);
      for (const track of stream.getTracks()) track.stop();
    },
  };
}
