// Tells Node, which takes the preload, from other programs, whose arguments are all that can be checked.
import path from 'node:path'
import { placesOfProgram } from '@redproof/base/process'
import { attempt } from '@redproof/base'
import { disk, entryAt, from, locate } from './disk.ts'
import { pathText } from './fs-patch.ts'
import { write } from './guard-files.ts'
import { contactPort } from './guard-network.ts'
import { allRuns, type Command, type Enforcer, type Runs } from './enforcer.ts'
import { readShellLine, type Word } from './shell-line.ts'
import { readShellScript, unknown } from './shell-script.ts'
import { gitReaders, inert, readers, shells, tools } from './stand-ins.ts'

export interface Launch {
  words: Word[]
  cwd: string
  env: NodeJS.ProcessEnv
  /** The scripts that were read on the way to it. */
  callers?: string[]
}

const deepestScript = 5
const shellScript = /^#!.*[/ ](ba|da|z|k|a)?sh(\s|$)/
/** A script for Node, or a package manager's launcher of one. */
const nodeScript = /^#!.*[/ ]node(\s|$)|^#!\/bin\/sh\nbasedir=[^]*\bexec node |^@[^]*%~?dp0%?\\node\.exe/
const defaultPorts: Record<string, number> = { 'http:': 80, 'https:': 443, 'ws:': 80, 'wss:': 443, 'ssh:': 22 }
const longestPath = 4096
const longestScript = 2 ** 20

function findProgram(name: string, { cwd, env }: Launch): string | undefined {
  const files = placesOfProgram(name, env).map((file) => from(cwd, file))
  const found = files.find((file) => entryAt(file) && entryAt(locate(file, true))?.isFile())
  return found && locate(found, true)
}

function headOf(file: string, length = 8192): string {
  const head = Buffer.allocUnsafe(length)
  // A program need not be readable.
  const size = attempt(() => {
    const descriptor = disk.openSync(file, 'r')
    try {
      return disk.readSync(descriptor, head)
    } finally {
      disk.closeSync(descriptor)
    }
  })
  return head.toString('utf8', 0, size ?? 0)
}

const isNode = (file: string) =>
  file === process.execPath || /^node(js|\.exe)?$/i.test(path.basename(file)) || nodeScript.test(headOf(file))

/** Node's permission model would refuse the preload, and end the process. */
export const refusesPreload = ({ words, env }: Launch) =>
  /--(experimental-)?permission\b/.test(`${words.map(({ text }) => text)} ${env.NODE_OPTIONS}`)

/** tsx and its kin compile through esbuild's service, which touches files only when it is asked to build. */
export const isCompilerService = ({ words }: Launch) =>
  /(^|[\\/])esbuild(\.exe)?$/.test(words[0]!.text) && words[1]?.text.startsWith('--service=') === true

/** A request names its command as a string, after a byte for the type and four for the length. */
export const asksToBuild = (request: unknown) =>
  ArrayBuffer.isView(request) && /command[^]{5}build/.test(Buffer.from(request as Uint8Array).toString('latin1'))

function lineOf(enforcer: Enforcer, program: string, args: string[]): string {
  const steady = (text: string) => {
    const [, option = '', value = text] = /^([-\w.]+=)([^]*)/.exec(text) ?? []
    const isPassing = path.isAbsolute(value) && value.length < longestPath && enforcer.isPassing(locate(value, false))
    return option + (isPassing ? '…' : value.replace(/\d{4,}/g, '…'))
  }
  return [program, ...args.map(steady)].join(' ')
}

/** The first plain word that is no path, and one more right after it, as in `stash drop` or `run deploy`. */
function subcommandOf(args: string[], cwd: string): string[] {
  const isPlain = (text = '') => /^[a-z][a-z:-]*$/.test(text)
  const at = args.findIndex((text, index) => isPlain(text) && (index === 0 || !entryAt(from(cwd, text))))
  return at < 0 ? [] : args.slice(at, at + (isPlain(args[at + 1]) ? 2 : 1))
}

function checkArgument(enforcer: Enforcer, command: Command, { text, wildcardAt }: Word, cwd: string): void {
  if (/^[a-z][a-z\d+]*:\/\/[^\s/]/i.test(text) && URL.canParse(text)) {
    const { hostname, port, protocol } = new URL(text)
    return contactPort(enforcer, 'tcp', hostname, Number(port) || (defaultPorts[protocol] ?? 1))
  }
  if (text.startsWith('file://')) return checkArgument(enforcer, command, { text: pathText({ href: text }) ?? '' }, cwd)
  if (text.length > longestPath || text.includes('\0')) return
  const value = /^[-\w.]+=([^]*)/.exec(text)?.[1]
  if (value) checkArgument(enforcer, command, { text: value }, cwd)
  if (text === '' || text.startsWith('-')) return
  const end = wildcardAt === undefined ? text.length : text.lastIndexOf('/', wildcardAt) + 1
  const file = from(cwd, text.slice(0, end))
  // Some programs act on a link, and others on what it leads to.
  for (const each of new Set([locate(file, true), locate(file, false)]))
    enforcer.point(command, 'on', each, text.slice(end))
}

export function checkShellLine(enforcer: Enforcer, line: string, { cwd, env, callers }: Omit<Launch, 'words'>): Runs {
  // What a substitution gives, or a change to our variables, can't be told from here.
  const all = new Set<Runs>(/\$[(@*\d]|`|\$\{\w+[^\w}]|NODE_OPTIONS/.test(line) ? ['other'] : [])
  let folder = cwd
  for (const { assigned, words, outputs, inputs } of readShellLine(line, env)) {
    for (const output of outputs) write(enforcer, output && from(folder, output))
    if (inputs.length > 0) all.add('tool')
    if (words[0]?.text === '(' || words[0]?.text === ')') continue
    if (words[0]?.text === 'cd') folder = from(folder, words[1]?.text ?? env.HOME ?? '.')
    else if (words[0])
      all.add(checkLaunch(enforcer, { words, cwd: folder, env: { ...env, ...assigned }, callers }, true))
  }
  return allRuns.findLast((runs) => all.has(runs)) ?? 'nothing'
}

const isFile = (file: string) => entryAt(locate(file, true))?.isFile() === true

/** The arguments of the shell script that a launch runs, from its name on. */
function scriptOf(launch: Launch): string[] | undefined {
  const [name = '', ...args] = launch.words.map(({ text }) => text)
  if (shells.includes(path.basename(name))) {
    const at = args.findIndex((text) => isFile(from(launch.cwd, text)))
    return at < 0 ? undefined : args.slice(at)
  }
  const file = name.includes('/') && findProgram(name, launch)
  return file && shellScript.test(headOf(file)) ? [name, ...args] : undefined
}

function textOf(file: string, cwd: string): string {
  return isFile(from(cwd, file)) ? headOf(from(cwd, file), longestScript) : ''
}

/**
 * A script's redirections, and the programs that it calls by their paths, pass no stand-in. So they are checked before it
 * starts, on every branch, as far as its text, arguments and variables tell them. Gives the scripts that it hands to a shell.
 */
export function checkScript(enforcer: Enforcer, text: string, argv: string[], given: Omit<Launch, 'words'>): string[] {
  const { env, callers } = given
  const folders = [given.cwd]
  const read: string[] = []
  const commands = readShellScript(text, argv, { ...env, PWD: given.cwd }, (file) => textOf(file, given.cwd))
  for (const { assigned, words, outputs } of commands) {
    const [name = '', next] = words.map((word) => word.text)
    const cwd = folders[0]!
    const launch = { words, cwd, env: { ...env, ...assigned }, callers }
    const isKnown = (file: string) => !from(cwd, file).includes(unknown)
    for (const output of outputs.filter(isKnown)) write(enforcer, output && from(cwd, output))
    if (name === 'cd') folders[0] = from(cwd, next ?? env.HOME ?? '.')
    else if (name === '(') folders.unshift(cwd)
    else if (name === ')') folders.splice(0, Number(folders.length > 1))
    else if (!isKnown(name) || !isKnown('.')) continue
    // A command line is not mutated, so its own programs need no check.
    else if (name.includes('/') && argv.length > 0) checkLaunch(enforcer, launch)
    else read.push(...checkScriptOf(enforcer, launch))
  }
  return read
}

function checkScriptOf(enforcer: Enforcer, launch: Launch): string[] {
  const { cwd, callers = [] } = launch
  const argv = scriptOf(launch)
  const file = argv && locate(from(cwd, argv[0]!), true)
  if (!file || callers.includes(file) || callers.length > deepestScript) return []
  return [argv.join(' '), ...checkScript(enforcer, textOf(file, cwd), argv, { ...launch, callers: [...callers, file] })]
}

/** Throws if the enforcer refuses what a program is pointed at. */
export function checkLaunch(enforcer: Enforcer, launch: Launch, isInShell = false): Runs {
  const { words, cwd } = launch
  const [name = '', ...args] = words.map(({ text }) => text)
  const program = path.basename(name).replace(/\.(exe|cmd|bat)$/i, '')
  const lineAt = [...shells, 'cmd'].includes(program) ? args.findIndex((text) => /^(-[a-z]*c|\/c)$/.test(text)) + 1 : 0
  if (lineAt > 0) {
    const line = args.slice(lineAt).find((text) => text !== '--') ?? ''
    return checkShellLine(enforcer, program === 'cmd' ? line.replace(/^"([^]*)"$/, '$1') : line, launch)
  }
  if (inert.includes(name) || isCompilerService(launch)) return 'nothing'
  const isGitReader =
    name === 'git' && gitReaders.includes(args[0]!) && !args.some((text) => text.startsWith('--output'))
  if (readers.includes(name) || isGitReader) return 'tool'
  const file = findProgram(name, launch)
  // A shell has commands of its own, such as `del`.
  if (!file && !isInShell) return 'nothing'
  if (file && isNode(file) && !refusesPreload(launch)) return 'node'
  checkScriptOf(enforcer, launch)
  const command = { program, line: lineOf(enforcer, program, args) }
  if (file && (!tools.has(name) || name === 'git')) enforcer.invoke(program, subcommandOf(args, cwd), locate(cwd, true))
  if (file) enforcer.point(command, 'in', locate(cwd, true))
  for (const word of words.slice(1)) checkArgument(enforcer, command, word, cwd)
  return tools.has(name) ? 'tool' : 'other'
}
