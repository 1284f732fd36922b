// A runner has many ways to end with 0 before any mutation is judged. Whichever it takes, the process then fails.

/** On the global object, because each bundle has its own module state. The `.npmrc` preload looks for it too. */
export const holdName = 'redproof.hold'

function hold(): { reason?: string } {
  const key = Symbol.for(holdName)
  if (!Reflect.has(globalThis, key)) {
    Reflect.set(globalThis, key, {})
    process.prependListener('exit', (code) => {
      const { reason } = hold()
      if (reason === undefined || code || process.exitCode) return
      if (reason) process.stderr.write(`\n${reason}\n`)
      process.exitCode = 2
    })
  }
  return Reflect.get(globalThis, key) as { reason?: string }
}

/** Until it is released, an exit with 0 becomes one with 2 that prints this. */
export function holdExit(reason: string): void {
  hold().reason = reason
}

export function releaseExit(): void {
  hold().reason = undefined
}

export const notAttached =
  'Redproof is not attached to this project, so no mutation was judged. Run `redproof init`, or add ' +
  "`plugins: [redproof()]` to its Vitest config, or `preset: 'redproof'` to its Jest config."
