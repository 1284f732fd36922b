import { runServer } from '../server-process.ts'

const usage = `Usage: redproof serve stdio [--runner <name>] [-- <options for Vitest or Jest>]

Speaks the Mutation Server Protocol on standard input and output, so that an editor can show the mutants of the project
in this folder and judge them.

  --runner <name>  vitest or jest, if the project has both`

export const run = (args: string[]) =>
  runServer(args, {
    usage,
    words: ['stdio'],
    listen: async (resident) => (await import('./server.ts')).listen(resident),
  })
