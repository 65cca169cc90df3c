import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Generous, so that a busy machine fails no test: speed is the benchmark's business.
  test: { include: ['test/**/*.test.ts'], testTimeout: 180_000, hookTimeout: 180_000 },
});
