import { messageOf } from '@redproof/sdk/errors.ts'
import { parseCode } from '@redproof/sdk/syntax/parse.ts'
import { traverse } from '@redproof/sdk/syntax/traverse.ts'
import type { File } from '@babel/types'
import platformGlobals from 'globals'
import { type FileChange, mutatedText } from '../mutation.ts'

const { builtin, browser, node } = platformGlobals
const anyPlatform = new Set(Object.keys({ ...builtin, ...browser, ...node }))
const moduleNames = new Set(['arguments', 'require', 'module', 'exports', '__dirname', '__filename'])

/** The free names of the last originals. Undefined for one that our parser can't read, and so can't judge. */
const originals = new Map<string, { text: string; free: Set<string> | undefined }>()

export function codeProblem(change: FileChange, globals: ReadonlySet<string> = anyPlatform): string | undefined {
  const before = freeNamesOfOriginal(change)
  if (!before) return undefined
  let after: Set<string>
  try {
    after = freeNames(parseCode(mutatedText(change), change.file))
  } catch (error) {
    return `The result does not parse: ${messageOf(error)}.`
  }
  const unknown = [...after].find((name) => !before.has(name) && !globals.has(name) && !moduleNames.has(name))
  return unknown && `It uses \`${unknown}\`, a name that exists nowhere: any test would fail on the ReferenceError.`
}

function freeNamesOfOriginal({ file, original }: FileChange): Set<string> | undefined {
  if (originals.get(file)?.text !== original) {
    originals.set(file, { text: original, free: undefined })
    try {
      originals.set(file, { text: original, free: freeNames(parseCode(original, file)) })
    } catch {
      // The runner's own compiler still has its say in the trial.
    }
  }
  return originals.get(file)?.free
}

function freeNames(tree: File): Set<string> {
  const names = new Set<string>()
  traverse(tree, {
    Program(program) {
      for (const name of Object.keys(program.scope.globals)) names.add(name)
      program.stop()
    },
  })
  return names
}
