// A worker can renew modules and restore globals, but not what Node or the runner keep to themselves: an exit code, a
// default, a subscription. Rather than list those, this lists what is known to keep nothing. All else may.
import { readFileSync } from 'node:fs'
import { builtinModules } from 'node:module'
import { isDependency, isFile } from '@redproof/base'
import { isCode, scanImports } from '@redproof/syntax'
import { mutatedText, type Mutation } from '../mutation.ts'
import type { Observation } from '../trial/protocol.ts'
import type { Slot } from '../trial/slot.ts'
import { countPlainImports } from './built-in-use.ts'
import type { Case } from './case.ts'

const words = (text: string) => new Set(text.split(/\s+/))

const statelessModules = words(`assert async_hooks buffer child_process constants crypto fs module os path punycode
  querystring readline string_decoder timers tty url vm zlib`)
/** Packages build on these everywhere. Only a project's own code is taken to change what they keep, or to ask for it. */
const foundations = words('console diagnostics_channel events perf_hooks process stream util worker_threads')

/** The members that keep nothing, or nothing that isn't restored, or nothing that they can read back themselves. */
const statelessMembers: Record<string, Set<string>> = {
  process:
    words(`arch argv browser chdir cwd emit emitWarning env execArgv execPath exit hrtime kill nextTick off on once pid
    platform release removeListener stderr stdout type version versions`),
  performance: words('clearMarks clearMeasures mark measure now timeOrigin'),
  console: words('assert createTask debug dir error group groupCollapsed groupEnd info log table timeStamp trace warn'),
  expect:
    words(`any anything arrayContaining assert assertions closeTo extend fail hasAssertions not objectContaining poll
    schemaMatching soft stringContaining stringMatching unreachable`),
}

const roots = Object.keys(statelessMembers).join('|')
const member = new RegExp(String.raw`\b(${roots})\??(?:\.([A-Za-z_$][\w$]*)|\[)`, 'g')
/** Such as `const { exitCode } = process`, after which any member may be used. A spy is restored. */
const handedOn = /(?:=|(?<!spyOn|isObject)\()\s*(?:global\w*\.)?(?:process|performance)\s*(?:[;,)\n]|as\b|$)/
const quotedBuiltIn = new RegExp(`['"\`](?:node:[\\w/-]+|${builtinModules.join('|')})['"\`]`)

/** After a member: what shows that its value is only looked at. */
const onlyRead = /\s*(?:[;}]|\)(?!\s*=[^=>])|[=!]==?|(?:&&|\|\||\?\?)(?!=)|\?\s)/y

/** Code that `reads` may meet what an earlier run left in the process. Code that `keeps` may leave something too. */
export type StateUse = 'none' | 'reads' | 'keeps'

export function stateUseOf(text: string, file: string): StateUse {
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
  if (!uses.every(isRead) || (!isPackage && handedOn.test(text)) || importsState(text, file)) return 'keeps'
  return uses.length > 0 ? 'reads' : 'none'
}

/** A getter is not asked, since one may open a stream. These two have only ever a primitive. */
function holdsPrimitive(name: string): boolean {
  const { get, value } = Object.getOwnPropertyDescriptor(process, name) ?? { value: Reflect.get(process, name) }
  return get ? name === 'exitCode' || name === 'title' : Object(value) !== value
}

function importsState(text: string, file: string): boolean {
  if (!quotedBuiltIn.test(text)) return false
  function mayKeep(specifier = ''): boolean {
    const name = specifier.replace(/^node:/, '').split('/')[0]!
    const isBuiltIn = specifier.startsWith('node:') || builtinModules.includes(specifier)
    return isBuiltIn && !statelessModules.has(name) && !(isDependency(file) && foundations.has(name))
  }
  try {
    const count = scanImports(text, file).filter(({ specifier }) => mayKeep(specifier)).length
    return count > 0 && (isDependency(file) || countPlainImports(text, file) !== count)
  } catch {
    return true
  }
}

const knownFiles = new Map<string, { text: string; use: StateUse }>()

function useOfFile(file: string): StateUse {
  if (isDependency(file) && knownFiles.has(file)) return knownFiles.get(file)!.use
  const text = isCode(file) && isFile(file) ? readFileSync(file, 'utf8') : ''
  if (knownFiles.get(file)?.text !== text)
    knownFiles.set(file, { text: isDependency(file) ? '' : text, use: stateUseOf(text, file) })
  return knownFiles.get(file)!.use
}

const known = { own: new WeakMap<Observation, StateUse>(), all: new WeakMap<Observation, StateUse>() }

/** Of the project's own files that a baseline loaded, or of all. Reading the packages takes a while, so that comes last. */
function useOf(baseline: Observation, which: keyof typeof known): StateUse {
  if (!known[which].has(baseline)) {
    const { imported, external, packages } = baseline
    const files = [...imported, ...external, ...packages].filter((file) => which === 'all' || !isDependency(file))
    const has = (use: StateUse) => files.some((file) => useOfFile(file) === use)
    known[which].set(baseline, has('keeps') ? 'keeps' : has('reads') ? 'reads' : 'none')
  }
  return known[which].get(baseline)!
}

export const usesProcess = (baseline: Observation) => useOf(baseline, 'all') !== 'none'

/** The edit of a declared mutation may bring in what its file had not. An operator brings in no new name. */
function useOfEdit({ operator, changes }: Mutation, { imported }: Observation): boolean {
  const loaded = operator ? [] : changes.filter(({ file }) => imported.includes(file))
  return loaded.some((change) => stateUseOf(mutatedText(change), change.file) !== 'none')
}

/** Whether a trial of this case could meet something that an earlier run left in its process. */
export function mayShareProcessState({ judged: { baseline }, slot, mutation }: Case): boolean {
  const use = useOf(baseline!, 'all')
  if (use === 'keeps' || useOfEdit(mutation, baseline!)) return true
  // What an earlier declared mutation left is not known.
  return (
    use === 'reads' &&
    slot.history().some((other) => other.survey?.declarations.length || useOf(other, 'all') === 'keeps')
  )
}

/** Whether the project's own code may have left something in the slot's worker, which would mislead coverage. */
export function holdsOwnState(slot: Slot): boolean {
  return slot.history().some((other) => useOf(other, 'own') === 'keeps')
}
