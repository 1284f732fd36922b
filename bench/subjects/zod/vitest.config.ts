import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
const src = fileURLToPath(new URL('./src', import.meta.url))
export default defineConfig({
  resolve: {
    alias: [
      { find: /^zod$/, replacement: `${src}/index.ts` },
      { find: /^zod\/compile$/, replacement: `${src}/compile.ts` },
      { find: /^zod\/(.+)$/, replacement: `${src}/$1/index.ts` },
    ],
  },
  test: {
    include: ['src/v4/**/*.test.ts'],
    exclude: ['**/redos.test.ts', '**/polyfill-collision.test.ts', '**/treeshake.test.ts'],
  },
})
