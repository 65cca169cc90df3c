import { defineConfig } from 'vitest/config';

// Apart from the other tests, as these rebuild dist/ and need the npm registry.
export default defineConfig({
  test: { include: ['test/project/package/*.install.ts'], testTimeout: 900_000, hookTimeout: 900_000 },
});
