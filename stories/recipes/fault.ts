/** A fault that a button arms, and that the next frame sets off. */
export function createFault() {
  let isArmed = false;
  return {
    arm: () => (isArmed = true),
    take: () => {
      const wasArmed = isArmed;
      isArmed = false;
      return wasArmed;
    },
  };
}
