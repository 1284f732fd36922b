import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { alias: [{ find: /^@redproof\/([\w-]+)\//, replacement: `${import.meta.dirname}/packages/$1/src/` }] },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/fixtures/**'],
    globalSetup: 'test/support/stage.ts',
    // Most tests start a real runner, on a machine that is busy with other such tests.
    testTimeout: 90_000,
    hookTimeout: 180_000,
    maxWorkers: '100%',
  },
})
