// `load` in a plain Node script.
import type { LoadModule } from '@redproof/base'
import { planSources, resolve } from './graph.ts'
import { openRegistry } from './registry.ts'

export const loadInNode: LoadModule = async (request) => {
  const stubs = await request.resolveStubs({
    resolve,
    aliasSetting: '`paths` in tsconfig.json',
    testFile: process.argv[1],
  })
  const plan = planSources(stubs, request.file)
  await request.checkStubs(plan.stubbed)
  return openRegistry(stubs, plan).load(request.file, request.bindings)
}
