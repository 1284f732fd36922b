import config from './vitest.config.ts'

// Guards that are green and protect nothing. Run them with `--config vitest.weak.config.ts`.
export default { ...config, test: { include: ['weak/**/*.test.ts'] } }
