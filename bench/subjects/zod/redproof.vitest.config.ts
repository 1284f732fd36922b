import { redproof } from 'redproof/vitest'
import { mergeConfig } from 'vitest/config'
import config from './vitest.config.ts'

export default mergeConfig(config, { plugins: [redproof()] })
