import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,scripts,experiments,docs}/**/*.test.ts'],
    server: { deps: { external: [/\/dist\//] } },
    maxWorkers: '100%',
    // Generous, because these limits only catch hangs: speed is measured by the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
