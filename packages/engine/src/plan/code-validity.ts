import { attempt, createRecent, messageOf } from '@redproof/base'
import { freeNames, type Linked, loadParser, parseCode } from '@redproof/syntax'
import platformGlobals from 'globals'
import { excerptOf } from '../instrument/excerpt.ts'
import { type FileChange, mutatedText } from '../mutation.ts'

// Runs import this file ahead of time, while they wait for a worker.
loadParser()

const { builtin, browser, node } = platformGlobals
const anyPlatform = new Set(Object.keys({ ...builtin, ...browser, ...node }))
const moduleNames = new Set(['arguments', 'require', 'module', 'exports', '__dirname', '__filename'])

interface Names {
  /** Declared at the top level. */
  bound: Set<string>
  free: Set<string>
  /** What makes a part of the file as strict as the whole. */
  head: string
}

/** Undefined for a text that our parser can't read, and so can't judge. */
const recentNames = createRecent<Names | undefined>(16)

export function codeProblem(change: FileChange, globals: ReadonlySet<string> = anyPlatform): string | undefined {
  const { file, original } = change
  const before = namesIn(original, file)
  if (!before) return undefined
  const isUnknown = (name: string) => !before.free.has(name) && !globals.has(name) && !moduleNames.has(name)
  // Most edits leave the file's declarations alone, and then the statements around them tell all.
  const excerpt = excerptOf(change)
  const [was, is] = [excerpt.original, excerpt.mutated].map((text) =>
    namesIn((excerpt.start > 0 ? before.head : '') + text, file),
  )
  const keepsDeclarations = was && is && is.head === before.head && `${[...was.bound]}` === `${[...is.bound]}`
  if (keepsDeclarations && ![...is.free].some((name) => isUnknown(name) && !before.bound.has(name))) return undefined

  let after: Names
  try {
    after = namesOf(mutatedText(change), file)
  } catch (error) {
    return `The result does not parse: ${messageOf(error)}.`
  }
  const unknown = [...after.free].find(isUnknown)
  return unknown && `It uses \`${unknown}\`, a name that exists nowhere: any test would fail on the ReferenceError.`
}

function namesIn(text: string, file: string): Names | undefined {
  return recentNames(`${file}\0${text}`, () => attempt(() => namesOf(text, file)))
}

/** It takes a tree of its own, because linking writes on it. */
function namesOf(text: string, file: string): Names {
  const { program } = parseCode(text, file)
  const free = freeNames(program)
  const head =
    program.sourceType === 'module' ? 'export {};' : program.directives.map(({ value }) => `'${value.value}';`).join('')
  return { bound: new Set((program as Linked).bindings?.keys()), free, head }
}
