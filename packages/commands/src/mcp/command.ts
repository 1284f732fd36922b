import { runServer } from '../server-process.ts'

const usage = `Usage: redproof mcp [--runner <name>] [-- <options for Vitest or Jest>]

Speaks the Model Context Protocol on standard input and output. It gives a coding agent the tools guards, prove, mutate
and patch, for the project in this folder.

  --runner <name>  vitest or jest, if the project has both`

export const run = (args: string[]) =>
  runServer(args, {
    usage,
    words: [],
    listen: async (resident, runnerOptions) => (await import('./server.ts')).listen(resident, runnerOptions),
  })
