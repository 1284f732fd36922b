import { redproof } from 'redproof/vitest'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [redproof()],
  resolve: { alias: { '@': `${import.meta.dirname}/src` } },
  test: { include: ['guards/**/*.test.ts'] },
})
