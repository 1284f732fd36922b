// A worker can renew modules and restore globals, but not what Node or the runner keep to themselves: an exit code, a
// default, a subscription. Rather than list those, this lists what is known to keep nothing. All else may.
import { readFileSync, statSync } from 'node:fs'
import { builtinModules } from 'node:module'
import { debuglog } from 'node:util'
import { attempt, distFile, isDependency, isInside, mayChangeUnseen, stampOf } from '@redproof/base'
import { applySplices, isCode, parseCode, scanImports } from '@redproof/syntax'
import { mutatedText, type Mutation } from '../mutation.ts'
import type { Observation } from '../trial/protocol.ts'
import type { Slot } from '../trial/slot.ts'
import { readableBuiltIns } from '../worker/built-in-state.ts'
import { countPlainImports } from './built-in-use.ts'
import type { Case } from './case.ts'

const debug = debuglog('redproof')

const words = (text: string) => new Set(text.split(/\s+/))

const statelessModules =
  words(`assert async_hooks buffer child_process constants crypto dgram fs http2 module os path punycode
  querystring readline string_decoder timers tty url vm zlib`)
/** Packages build on these everywhere. Only a project's own code is taken to change what they keep, or to ask for it. */
const foundations = words('console diagnostics_channel events perf_hooks process stream util worker_threads')

/** The members that keep nothing, or nothing that isn't restored, or nothing that they can read back themselves. */
const statelessMembers: Record<string, Set<string>> = {
  process:
    words(`abort arch argv binding browser chdir cpuUsage cwd emit emitWarning env execArgv execPath exit features getgid
    getuid hrtime kill listenerCount listeners memoryUsage nextTick off on once pid platform release removeListener stderr
    stdout type uptime version versions`),
  performance: words('clearMarks clearMeasures mark measure now timeOrigin'),
  console: words('assert createTask debug dir error group groupCollapsed groupEnd info log table timeStamp trace warn'),
  expect:
    words(`any anything arrayContaining assert assertions closeTo extend fail hasAssertions not objectContaining poll
    schemaMatching soft stringContaining stringMatching unreachable`),
}

const roots = Object.keys(statelessMembers).join('|')
/** With a literal name this is an import, and is judged as one. */
const asImport = String.raw`\.getBuiltinModule(?:\?\.)?\(\s*['"]`
const member = new RegExp(String.raw`\b(${roots})(?:\n\s*(?=\??\.))?\??(?!${asImport})(?:\.([A-Za-z_$][\w$]*)|\[)`, 'g')
/** Such as `const { exitCode } = process`, after which any member may be used. A spy is restored. */
const handedOn =
  /(?:=|(?<!spyOn|isObject)\()\s*(?:global\w*\.)?(?:process|performance)\s*(?:[;,)]|\n(?!\s*\??\.)|as\b|$)/
const quotedBuiltIn = new RegExp(`['"\`](?:node:[\\w/-]+|${builtinModules.join('|')})['"\`]`)

/** After a member: what shows that its value is only looked at. */
const onlyRead = /\s*(?:[;}]|\)(?!\s*=[^=>])|[=!]==?|(?:&&|\|\||\?\?)(?!=)|\?\s)/y

/**
 * Code that `reads` may meet what an earlier run left in the process. Code that `keeps` may leave something too. What
 * code that is `compared` may leave is in built-in modules whose state a worker can read back.
 */
export type StateUse = 'none' | 'reads' | 'compared' | 'keeps'

export function stateUseOf(text: string, file: string): StateUse {
  // Few files are suspect, so few have to be parsed.
  if (useInText(text, file) === 'none') return 'none'
  const comments = attempt(() => parseCode(text, file).comments) ?? []
  const blanks = comments.map((comment) => ({
    start: comment.start!,
    end: comment.end!,
    text: text.slice(comment.start, comment.end).includes('\n') ? '\n' : ' ',
  }))
  return useInText(applySplices(text, blanks), file)
}

function useInText(text: string, file: string): StateUse {
  const isPackage = isDependency(file)
  // Most packages hand `process` on and log by computed names, to find out where they run.
  const uses = [...text.matchAll(member)].filter(
    ([, root, name]) => !statelessMembers[root!]!.has(name!) && (!isPackage || (root === 'process' && name)),
  )
  function isRead({ 0: whole, 1: root, 2: name, index }: RegExpExecArray): boolean {
    onlyRead.lastIndex = index + whole.length
    const isPrefixed = /(?:\+\+|--|delete)[\s\w.]*$/.test(text.slice(Math.max(0, index - 20), index))
    return root === 'process' && name !== undefined && holdsPrimitive(name) && onlyRead.test(text) && !isPrefixed
  }
  if (!uses.every(isRead) || (!isPackage && handedOn.test(text))) return 'keeps'
  if (isPackage || !importsState(text, file)) return uses.length > 0 ? 'reads' : 'none'
  return uses.length === 0 && builtInsOf(text, file)?.every((name) => readableBuiltIns.includes(name))
    ? 'compared'
    : 'keeps'
}

/** A getter is not asked, since one may open a stream. These two have only ever a primitive. */
function holdsPrimitive(name: string): boolean {
  const { get, value } = Object.getOwnPropertyDescriptor(process, name) ?? { value: Reflect.get(process, name) }
  return get ? name === 'exitCode' || name === 'title' : Object(value) !== value
}

/** One name for each import of a built-in module that may keep state. Undefined if the file can't be parsed. */
function builtInsOf(text: string, file: string): string[] | undefined {
  const imports = quotedBuiltIn.test(text) ? attempt(() => scanImports(text, file)) : []
  return imports
    ?.filter(({ specifier = '' }) => specifier.startsWith('node:') || builtinModules.includes(specifier))
    .map(({ specifier }) => specifier!.replace(/^node:/, '').split('/')[0]!)
    .filter((name) => !statelessModules.has(name) && !(isDependency(file) && foundations.has(name)))
}

function importsState(text: string, file: string): boolean {
  const names = builtInsOf(text, file)
  return !names || (names.length > 0 && attempt(() => countPlainImports(text, file)) !== names.length)
}

interface Use {
  use: StateUse
  builtIns: string[]
}

const knownFiles = new Map<string, Use & { stamp?: string }>()

function useOfFile(file: string): Use {
  if (isDependency(file) && knownFiles.has(file)) return knownFiles.get(file)!
  const stats = isCode(file) ? attempt(() => statSync(file)) : undefined
  if (!stats?.isFile()) return { use: 'none', builtIns: [] }
  if (knownFiles.get(file)?.stamp !== stampOf(stats)) {
    const stamp = mayChangeUnseen(stats, Date.now()) ? undefined : stampOf(stats)
    const text = readFileSync(file, 'utf8')
    const builtIns = builtInsOf(text, file)
    const use = builtIns ? stateUseOf(text, file) : 'keeps'
    if (use !== 'none' || builtIns?.length) debug('State of the process: %s %s %j', file, use, builtIns)
    knownFiles.set(file, { stamp, use, builtIns: builtIns ?? [] })
  }
  return knownFiles.get(file)!
}

const known = { own: new WeakMap<Observation, Use>(), all: new WeakMap<Observation, Use>() }

/** Of the project's own files that a baseline loaded, or of all, with the built-in modules that are to be compared. */
function useOf(baseline: Observation, which: keyof typeof known): Use {
  if (!known[which].has(baseline)) {
    const { imported, external, packages } = baseline
    const files = [...imported, ...external, ...packages].filter(
      (file) => (which === 'all' || !isDependency(file)) && !isInside(file, distFile('.')),
    )
    const uses = new Set(files.map((file) => useOfFile(file).use))
    const isCompared = (file: string) => isDependency(file) || useOfFile(file).use === 'compared'
    known[which].set(baseline, {
      use: uses.has('keeps') ? 'keeps' : uses.has('reads') ? 'reads' : 'none',
      builtIns: [...new Set(files.filter(isCompared).flatMap((file) => useOfFile(file).builtIns))],
    })
  }
  return known[which].get(baseline)!
}

export function usesProcess(baseline: Observation): boolean {
  const { use, builtIns } = useOf(baseline, 'all')
  return use !== 'none' || builtIns.length > 0
}

/** The edit of a declared mutation may bring in what its file had not. An operator brings in no new name. */
function usesState({ operator, changes }: Mutation, { imported }: Observation): boolean {
  return (operator ? [] : changes).some((change) => {
    const { file, original, splices } = change
    if (!imported.includes(file)) return false
    const lines = splices.map(({ start, end, text }) => {
      const [before, after] = [original.slice(0, start), original.slice(end)]
      return before.slice(before.lastIndexOf('\n') + 1) + text + after.split('\n', 1)[0]
    })
    // Only an import makes it worth parsing the whole file again.
    const isPlain = useOfFile(file).builtIns.length === 0 && !quotedBuiltIn.test(`${lines}`)
    const use = stateUseOf(isPlain ? lines.join('\n') : mutatedText(change), file)
    const mayLoadMore = splices.some(({ text }) => /\b(import|require)\b/.test(text))
    return mayLoadMore || (use !== 'none' && !(use === 'compared' && useOfFile(file).use === use))
  })
}

/** For each baseline, the mutations so far whose own code may use the state of the process. */
const statefulEdits = new WeakMap<Observation, WeakSet<Mutation>>()

/** Call it before a case's first trial. */
export function noteEdit({ judged: { baseline }, mutation }: Case): void {
  if (usesState(mutation, baseline!))
    statefulEdits.set(baseline!, (statefulEdits.get(baseline!) ?? new WeakSet()).add(mutation))
}

/** Whether a trial of this case could meet something that an earlier run left in its process. */
export function mayShareProcessState({ judged: { baseline }, slot, mutation }: Case): boolean {
  const { use, builtIns } = useOf(baseline!, 'all')
  const { baselines, usedBuiltIns } = slot.history()
  if (statefulEdits.get(baseline!)?.has(mutation)) return true
  if (use === 'keeps' || builtIns.some((name) => usedBuiltIns.includes(name))) return true
  const mayHaveLeft = (other: Observation) => statefulEdits.has(other) || useOf(other, 'all').use === 'keeps'
  return use === 'reads' && baselines.some(mayHaveLeft)
}

/** Whether the project's own code may have left something in the slot's worker, which would mislead coverage. */
export function holdsOwnState(slot: Slot): boolean {
  const { baselines, usedBuiltIns } = slot.history()
  const mayHaveLeft = ({ use, builtIns }: Use) =>
    use === 'keeps' || builtIns.some((name) => usedBuiltIns.includes(name))
  return baselines.some((other) => mayHaveLeft(useOf(other, 'own')))
}
