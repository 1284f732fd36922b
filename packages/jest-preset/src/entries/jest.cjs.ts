import { attachToConfig } from '../config.ts'
import { wrapSearch } from '../search.ts'

/**
 * Adds Redproof to a Jest config that has a preset, a runner or projects of its own. It takes an object, a promise
 * of one, or a function that gives either, as `next/jest` does, and returns the same kind.
 */
export function withRedproof<Config extends object>(config: Config): Config {
  if (typeof config === 'function') {
    return (async (...args: unknown[]) =>
      withRedproof(await (config as (...given: unknown[]) => object)(...args))) as Config
  }
  if (config instanceof Promise) return config.then(withRedproof) as Config
  wrapSearch()
  return attachToConfig(config) as Config
}
