import { redproof } from 'redproof/vitest'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [redproof()],
  test: { projects: ['packages/money', 'packages/checkout'] },
})
