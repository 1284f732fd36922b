import { redproof } from 'redproof/vitest'
import { defineConfig } from 'vitest/config'

const root = import.meta.dirname

export default defineConfig({
  plugins: [redproof()],
  resolve: {
    alias: [{ find: /^redproof$/, replacement: `${root}/dist/index.js` }],
  },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: ['**/node_modules/**', '**/fixtures/**'],
    globalSetup: 'test/support/stage.ts',
    // Most tests start a real runner, on a machine that is busy with other such tests.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
  },
})
