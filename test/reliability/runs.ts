import fc from 'fast-check';

// For a long run: MODEL_RUNS=20000 MODEL_SEED=7 npx vitest run --project unit model
export const settings = {
  numRuns: Number(process.env.MODEL_RUNS ?? 150),
  seed: Number(process.env.MODEL_SEED ?? 9),
};

/** A step for `fc.oneof`: a method's name, and its arguments. */
export const does = (weight, name, ...parts) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...parts),
});
