// Tells Node, which takes the preload, from other programs, whose arguments are all that can be checked.
import path from 'node:path'
import { placesOfProgram } from '@redproof/base/process'
import { disk, entryAt, from, locate } from './disk.ts'
import { pathText } from './fs-patch.ts'
import { write } from './guard-files.ts'
import { contactPort } from './guard-network.ts'
import { allRuns, type Command, type Enforcer, type Runs } from './enforcer.ts'
import { readShellLine, type Word } from './shell-line.ts'
import { gitReaders, tools } from './stand-ins.ts'

export interface Launch {
  words: Word[]
  cwd: string
  env: NodeJS.ProcessEnv
}

const shell = /^((ba|da|z|k|a)?sh|cmd)$/
/** These touch no file, whatever they are given. */
const inert = /^(echo|printf|true|false|:|exit|pwd|sleep|set|wait|which|uname|whoami|basename|dirname)$/
/** These only read. */
const reader = /^(cat|ls|test|\[\[?|head|tail|wc|grep|diff|cmp|stat|type|dir)$/
/** A script for Node, or a package manager's launcher of one. */
const nodeScript = /^#!.*[/ ]node(\s|$)|^#!\/bin\/sh\nbasedir=[^]*\bexec node |^@[^]*%~?dp0%?\\node\.exe/
const defaultPorts: Record<string, number> = { 'http:': 80, 'https:': 443, 'ws:': 80, 'wss:': 443, 'ssh:': 22 }
const longestPath = 4096

function findProgram(name: string, { cwd, env }: Launch): string | undefined {
  const files = placesOfProgram(name, env).map((file) => from(cwd, file))
  const found = files.find((file) => entryAt(file) && entryAt(locate(file, true))?.isFile())
  return found && locate(found, true)
}

function isNode(file: string): boolean {
  if (file === process.execPath || /^node(js|\.exe)?$/i.test(path.basename(file))) return true
  const head = Buffer.alloc(8192)
  try {
    const descriptor = disk.openSync(file, 'r')
    disk.readSync(descriptor, head)
    disk.closeSync(descriptor)
  } catch {
    // A program need not be readable.
  }
  return nodeScript.test(head.toString('latin1'))
}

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

export function checkShellLine(enforcer: Enforcer, line: string, { cwd, env }: Omit<Launch, 'words'>): Runs {
  // What a substitution gives, or a change to our variables, can't be told from here.
  const all = new Set<Runs>(/\$[(@*\d]|`|\$\{\w+[^\w}]|NODE_OPTIONS/.test(line) ? ['other'] : [])
  let folder = cwd
  for (const { assigned, words, outputs, inputs } of readShellLine(line, env)) {
    for (const output of outputs) write(enforcer, output && from(folder, output))
    if (inputs.length > 0) all.add('tool')
    if (words[0]?.text === 'cd') folder = from(folder, words[1]?.text ?? env.HOME ?? '.')
    else if (words[0]) all.add(checkLaunch(enforcer, { words, cwd: folder, env: { ...env, ...assigned } }, true))
  }
  return allRuns.findLast((runs) => all.has(runs)) ?? 'nothing'
}

/** Throws if the enforcer refuses what a program is pointed at. */
export function checkLaunch(enforcer: Enforcer, launch: Launch, isInShell = false): Runs {
  const { words, cwd } = launch
  const [name = '', ...args] = words.map(({ text }) => text)
  const program = path.basename(name).replace(/\.(exe|cmd|bat)$/i, '')
  const lineAt = shell.test(program) ? args.findIndex((text) => /^(-[a-z]*c|\/c)$/.test(text)) + 1 : 0
  if (lineAt > 0) {
    const line = args.slice(lineAt).find((text) => text !== '--') ?? ''
    return checkShellLine(enforcer, program === 'cmd' ? line.replace(/^"([^]*)"$/, '$1') : line, launch)
  }
  if (inert.test(name) || isCompilerService(launch)) return 'nothing'
  const isGitReader =
    name === 'git' && gitReaders.includes(args[0]!) && !args.some((text) => text.startsWith('--output'))
  if (reader.test(name) || isGitReader) return 'tool'
  const file = findProgram(name, launch)
  // A shell has commands of its own, such as `del`.
  if (!file && !isInShell) return 'nothing'
  if (file && isNode(file) && !refusesPreload(launch)) return 'node'
  const command = { program, line: lineOf(enforcer, program, args) }
  if (file && (!tools.has(name) || name === 'git')) enforcer.invoke(program, subcommandOf(args, cwd), locate(cwd, true))
  if (file) enforcer.point(command, 'in', locate(cwd, true))
  for (const word of words.slice(1)) checkArgument(enforcer, command, word, cwd)
  return tools.has(name) ? 'tool' : 'other'
}
