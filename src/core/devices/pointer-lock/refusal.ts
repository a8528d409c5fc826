/** Whether a refused lock means that this frame may never lock, as in a sandbox. */
export function isForGood(error: unknown, view: Window): boolean {
  // Older browsers give no reason. A frame that is refused in spite of a gesture is the sign there.
  if (!error) return view.top !== view && view.navigator.userActivation?.isActive !== false;
  const { name, message } = error as Error;
  // Chromium's other SecurityError says that the user has just exited the lock.
  return /sandbox/i.test(message) || (name === 'SecurityError' && !/exit/.test(message));
}
