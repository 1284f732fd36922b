// Vite may evaluate this file apart from the plugin, so it imports nothing.
import type { TestProject, Vitest } from 'vitest/node'

export default function setup({ vitest }: TestProject): void {
  ;(Reflect.get(globalThis, Symbol.for('redproof.attach')) as (vitest: Vitest) => void)(vitest)
}
