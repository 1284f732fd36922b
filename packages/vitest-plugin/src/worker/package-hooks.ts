// Testing Library and its kin add hooks, such as a clean-up after each test, when they are imported. A package that
// stays loaded is imported only once, so its hooks are added again for it.
import { wrapMethod } from '@redproof/engine/worker'

type Api = typeof import('vitest')

const hooksByPackage = new Map<string, unknown[][]>()

/** `load` imports the package. `isNew` says whether that will evaluate it. */
export async function withPackageHooks(
  api: Api,
  file: string,
  isNew: boolean,
  load: () => Promise<unknown>,
): Promise<unknown> {
  const collector = api.TestRunner.getCurrentSuite()
  const { on } = collector
  if (!isNew) {
    for (const hook of hooksByPackage.get(file) ?? []) Reflect.apply(on, collector, hook)
    return load()
  }
  const hooks: unknown[][] = []
  hooksByPackage.set(file, hooks)
  wrapMethod(collector, 'on', (original, args) => {
    hooks.push(args)
    return original(...args)
  })
  try {
    return await load()
  } finally {
    collector.on = on
  }
}
