import { messageOf } from '@redproof/base'
import { listVitestFiles } from '../check/list-vitest.ts'

// The exits are explicit, since a config's plugins may keep the process alive.
try {
  const listing = await listVitestFiles(process.argv.slice(2))
  process.stdout.write(`\n${JSON.stringify(listing)}\n`, () => process.exit(0))
} catch (error) {
  console.error([error, ...((error as AggregateError).errors ?? [])].map(messageOf).join('\n'))
  process.exit(1)
}
