// The Mutation Server Protocol: JSON-RPC with the headers of the Language Server Protocol.
import { isRedproofError, messageOf, RedproofError } from '@redproof/base'
import { verdicts } from '@redproof/engine'
import { printable } from '@redproof/engine/reports'
import type { Judged, Mutant, Resident, Target } from '@redproof/engine/stock'
import {
  ConfigureParams,
  type ConfigureResult,
  type DiscoveredMutant,
  DiscoverParams,
  type DiscoverResult,
  type MutantResult,
  MutationTestParams,
  type MutationTestResult,
} from 'mutation-server-protocol'
import { type CancellationToken, createMessageConnection, ErrorCodes, ResponseError } from 'vscode-jsonrpc/node'
import { prettifyError, type ZodType } from 'zod'

/** Stryker's extension for VS Code takes no other. */
const protocolVersion = '0.4.0'
const requestCancelled = -32800

const log = (text: string) => console.error(printable(text))

function discovered({ id, name, operator, location, replacement }: Mutant): DiscoveredMutant {
  return { id, mutatorName: operator!, description: name, location, replacement }
}

function resultOf(judged: Judged): MutantResult {
  const { verdict, reason, caughtBy, coveredBy } = judged
  // The extension shows a `RuntimeError` as passed, and a blocked mutant is no catch.
  const status = verdict === 'ignored' || verdict === 'blocked' ? 'Ignored' : verdicts[verdict].status
  return { ...discovered(judged), status, statusReason: reason, killedBy: caughtBy ? [caughtBy] : undefined, coveredBy }
}

function byFile(results: Judged[]): MutationTestResult {
  const files: MutationTestResult['files'] = {}
  for (const judged of results) (files[judged.file] ??= { mutants: [] }).mutants.push(resultOf(judged))
  return { files }
}

function targetsOf({ files, mutants }: MutationTestParams): Target[] | undefined {
  if (!mutants) return files
  return Object.entries(mutants).map(([path, file]) => ({ path, ids: file.mutants.map(({ id }) => id) }))
}

export function listen(resident: Resident): void {
  const connection = createMessageConnection(process.stdin, process.stdout)

  function handle<Params>(
    method: string,
    schema: ZodType<Params>,
    answer: (params: Params, signal: AbortSignal) => unknown,
  ) {
    connection.onRequest(method, async (...given: unknown[]) => {
      // The token comes last, and alone if the request has no parameters.
      const token = given.pop() as CancellationToken
      const { data, error } = schema.safeParse(given[0] ?? {})
      if (error) return new ResponseError(ErrorCodes.InvalidParams, prettifyError(error))
      const cancelled = new AbortController()
      token.onCancellationRequested(() => cancelled.abort())
      try {
        return await answer(data, cancelled.signal)
      } catch (cause) {
        if (cancelled.signal.aborted) return new ResponseError(requestCancelled, 'The request was cancelled.')
        return new ResponseError(
          ErrorCodes.InternalError,
          messageOf(cause),
          isRedproofError(cause) ? { code: cause.code } : undefined,
        )
      }
    })
  }

  /** An editor tells of every saved file at once, and one that is gone again must not hide the others. */
  function isThere({ path }: Target): boolean {
    try {
      return Boolean(resident.locate(path))
    } catch (error) {
      log(messageOf(error))
      return false
    }
  }

  handle('configure', ConfigureParams, ({ configFilePath }): ConfigureResult => {
    if (configFilePath) log(`${configFilePath} is not read: Redproof finds redproof.config.* by itself.`)
    return { version: protocolVersion }
  })

  handle('discover', DiscoverParams, async ({ files: targets }, signal): Promise<DiscoverResult> => {
    const { files, notes } = await resident.discover(targets?.filter(isThere), { signal })
    notes.forEach(log)
    const entries = Object.entries(files).map(
      ([file, mutants]) => [file, { mutants: mutants.map(discovered) }] as const,
    )
    return { files: Object.fromEntries(entries) }
  })

  handle('mutationTest', MutationTestParams, async (params, signal): Promise<MutationTestResult> => {
    function onResult(judged: Judged) {
      // If the client is gone, the end of its pipe stops the server.
      connection.sendNotification('reportMutationTestProgress', byFile([judged])).catch(() => {})
    }
    const { results, problems, notes } = await resident.mutate(targetsOf(params), { signal, onResult })
    notes.forEach(log)
    if (problems.length > 0) throw new RedproofError('nothing-proved', problems.join('\n'))
    return byFile(results)
  })

  connection.listen()
}
