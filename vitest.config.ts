import { defineConfig } from 'vitest/config';

const TESTS = '{src,scripts,experiments,docs}/**';

// `npm run test:slow` runs the exhaustive checks and those that start many programs, and `npm test` all others.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'slow' ? `${TESTS}/*.slow.test.ts` : `${TESTS}/*.test.ts`],
    exclude: mode === 'slow' ? [] : ['**/*.slow.test.ts'],
    server: { deps: { external: [/\/dist\//] } },
    maxWorkers: '100%',
    // Generous, because these limits only catch hangs: speed is measured by the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
}));
