import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
const src = fileURLToPath(new URL('./src', import.meta.url))
export default defineConfig({
  resolve: {
    alias: [
      { find: /^@reduxjs\/toolkit$/, replacement: `${src}/index.ts` },
      { find: /^@reduxjs\/toolkit\/(.+)$/, replacement: `${src}/$1/index.ts` },
      { find: /^@internal\//, replacement: `${src}/` },
    ],
  },
  test: {
    globals: true,
    server: { deps: { inline: ['redux'] } }, // configureStore.test.ts spies on its exports
    environment: 'jsdom',
    include: ['src/**/*.test.{ts,tsx}'],
    // RTK Query tests fetch non-loopback URLs and rely on an msw set-up file the tarball lacks.
    exclude: ['src/query/**'],
  },
})
