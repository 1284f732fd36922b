// A worker can renew modules and restore globals, but not what Node or the runner keep to themselves: an exit code, a
// default, a subscription. Rather than list those, this lists what is known to keep nothing. All else may.
import { readFileSync } from 'node:fs'
import { builtinModules } from 'node:module'
import { isDependency, isFile } from '@redproof/base'
import { isCode, scanImports } from '@redproof/syntax'
import { mutatedText, type Mutation } from '../mutation.ts'
import type { Observation } from '../trial/protocol.ts'
import type { JudgedFile } from './judged-file.ts'

const words = (text: string) => new Set(text.split(/\s+/))

const statelessModules = words(`assert async_hooks buffer child_process constants crypto fs module os path punycode
  querystring readline string_decoder timers tty url vm zlib`)
/** Packages build on these everywhere. Only a project's own code is taken to change what they keep, or to ask for it. */
const foundations = words('console diagnostics_channel events perf_hooks process stream util worker_threads')

/** The members that keep nothing, or nothing that isn't restored, or nothing that they can read back themselves. */
const statelessMembers: Record<string, Set<string>> = {
  process:
    words(`arch argv browser chdir cwd emit emitWarning env execArgv execPath exit hrtime nextTick off on once pid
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

export function keepsProcessState(text: string, file: string): boolean {
  const uses = [...text.matchAll(member)].filter(([, root, name]) => !statelessMembers[root!]!.has(name!))
  // Most packages hand `process` on and log by computed names, to find out where they run.
  if (
    isDependency(file)
      ? uses.some(([, root, name]) => root === 'process' && name)
      : uses.length > 0 || handedOn.test(text)
  )
    return true
  if (!quotedBuiltIn.test(text)) return false
  const isStateless = (name: string) => statelessModules.has(name) || (isDependency(file) && foundations.has(name))
  try {
    return scanImports(text, file).some(({ specifier = '' }) => {
      const [name] = specifier.replace(/^node:/, '').split('/')
      return (specifier.startsWith('node:') || builtinModules.includes(specifier)) && !isStateless(name!)
    })
  } catch {
    return true
  }
}

const known = new WeakMap<object, boolean>()
const knownFiles = new Map<string, { text: string; keeps: boolean }>()

function fileKeepsState(file: string): boolean {
  if (isDependency(file) && knownFiles.has(file)) return knownFiles.get(file)!.keeps
  const text = isCode(file) && isFile(file) ? readFileSync(file, 'utf8') : ''
  if (knownFiles.get(file)?.text !== text)
    knownFiles.set(file, { text: isDependency(file) ? '' : text, keeps: keepsProcessState(text, file) })
  return knownFiles.get(file)!.keeps
}

export function usesProcess(baseline: Observation): boolean {
  const { imported, external, packages } = baseline
  if (!known.has(baseline)) known.set(baseline, [...imported, ...external, ...packages].some(fileKeepsState))
  return known.get(baseline)!
}

/** Whether a trial of this file could meet something that an earlier run left in its process. */
export function mayShareProcessState({ baseline }: JudgedFile, mutation: Mutation): boolean {
  if (usesProcess(baseline!)) return true
  // An operator brings in no new name.
  if (mutation.operator) return false
  const changes = mutation.changes.filter(({ file }) => baseline!.imported.includes(file))
  return changes.some((change) => keepsProcessState(mutatedText(change), change.file))
}
