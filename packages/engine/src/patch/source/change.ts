// What a patch does to one source file: the code that it adds, and the hunks that change what was there.
import type { Node } from '@babel/types'
import { applySplices, isCode, isComponent, parseCode } from '@redproof/syntax'
import { attempt, type Splice } from '@redproof/base'
import type { LineRange } from '@redproof/base/git'
import type { PatchFile } from '../patch.ts'
import { type Hunk, hunksBetween } from './hunks.ts'
import { textChange } from './text-change.ts'
import { behaviourOf, type Module, readModule, type Unit } from './units.ts'

export interface SourceChange {
  file: PatchFile
  /** Whether what was there before may now behave differently. */
  modifies: boolean
  /** New functions, classes, methods and constants. */
  additions: (LineRange & { name: string })[]
  hunks: Hunk[]
  /** Whether some of the change is in no hunk. */
  isPartlyHidden?: boolean
  exportsBefore: Set<string>
  exportsAfter: Set<string>
  /** Completes the revert of a hunk that uses something that the patch removed. */
  restore?(hunk: Hunk): Splice | undefined
}

const linesOf = ({ loc }: Node): LineRange => ({ from: loc!.start.line, to: loc!.end.line })

/** `./a` and `./a.js` are one module, and so are `fs` and `node:fs`. */
const bare = (link: string) => link.replaceAll(/node:|(\/index)?\.[cm]?[jt]sx?\b/g, '')

const parsed = (text: string, file: string) => attempt(() => parseCode(text, file))

function scriptOf(file: PatchFile) {
  const { before = '', after = '' } = file
  const isScript = isCode(file.file) && !isComponent(file.file) && !file.isBinary
  const [oldTree, tree] = isScript ? [parsed(before, file.oldPath), parsed(after, file.path)] : []
  if (!oldTree || !tree) return undefined
  const [old, now] = [readModule(oldTree, before), readModule(tree, after)]
  const removed = onlyIn(old, now).map((unit) => ({ ...unit, code: before.slice(unit.node.start!, unit.node.end!) }))
  return { file, after, oldTree, tree, old, now, added: onlyIn(now, old), removed }
}

type Script = NonNullable<ReturnType<typeof scriptOf>>

/** Reads all changed source files at once, because code moves between them. */
export function readChanges(files: PatchFile[]): SourceChange[] {
  const scripts = files.map(scriptOf)
  const removed = scripts.flatMap((script) => script?.removed ?? [])
  const movesFiles = files.some(({ status }) => status === 'renamed' || status === 'deleted')
  return scripts.map((script, at) => (script ? scriptChange(script, removed, movesFiles) : textChange(files[at]!)))
}

/** Without its name and its `export`, which a move or a rename changes. */
const bodyOf = ({ name, node }: Unit) => behaviourOf(node).replaceAll(`"${name.split('.').at(-1)}"`, '')

function scriptChange(script: Script, allRemoved: Script['removed'], movesFiles: boolean): SourceChange {
  const { file, after, tree, old, now, added, removed } = script
  const common = { file, exportsBefore: old.exports, exportsAfter: now.exports }
  if (file.status === 'deleted') return { ...common, modifies: false, additions: [], hunks: [] }
  const knownBodies = new Set(allRemoved.map(bodyOf))
  const unknown = added.filter((unit) => !knownBodies.has(bodyOf(unit)))
  // What came from another file and changed on the way is one hunk.
  const moved = new Map(
    unknown.flatMap((unit) => {
      const origin = allRemoved.find(({ name }) => name === unit.name && name !== 'default')
      return origin ? [[unit, movedHunk(unit.node, origin.code, after)]] : []
    }),
  )
  const fresh = unknown.filter((unit) => !moved.has(unit))
  const additions = fresh.map(({ name, node }) => ({ name, ...linesOf(node) }))
  const isBareScript =
    added.length === 0 && tree.program.body.some((node) => !now.wiring.includes(node) && behaviourOf(node))
  if (file.status === 'added' && isBareScript) additions.push({ name: file.file, ...linesOf(tree) })

  const hunks = [...(file.status === 'added' ? [] : changedHunks(script)), ...moved.values()]
  const isRepointed = [...now.links].some(([name, target]) => {
    const followsMove = movesFiles || allRemoved.some((unit) => unit.name === name.replace('export ', ''))
    return !followsMove && bare(old.links.get(name) ?? target) !== bare(target)
  })
  const isRewritten =
    removed.some(({ name }) => old.exports.has(name)) && fresh.some(({ name }) => now.exports.has(name))
  const topLevel = (offset: number) => tree.program.body.find(({ end }) => end! > offset)
  return {
    ...common,
    modifies: hunks.length > 0 || isRepointed || isRewritten,
    additions,
    hunks: hunks.map((hunk) => ({ ...hunk, group: topLevel(hunk.splices[0]!.start)?.start ?? undefined })),
    isPartlyHidden: isRepointed || isRewritten,
    restore({ splices }) {
      const code = removed.filter(({ name }) => !name.includes('.') && !now.imports.has(name)).map((unit) => unit.code)
      const words = new Set([...code, ...splices.map(({ text }) => text)].join(' ').match(/[\w$]+/g))
      // An import of what the patch has removed elsewhere would only be undefined, which is not the old bug.
      const isGone = (name: string) => allRemoved.some((unit) => unit.name === name)
      const imports = [...old.imports].filter(([name]) => !now.imports.has(name) && words.has(name) && !isGone(name))
      const text = [...new Set(imports.map(([, statement]) => statement)), ...code, ''].join('\n')
      const start = Math.min(topLevel(splices[0]!.start)?.start ?? Infinity, splices[0]!.start)
      return text === '' ? undefined : { start, end: start, text }
    },
  }
}

/** The hunks that change what the code does, among those of the declarations that both versions have. */
function changedHunks({ file, after, oldTree, tree, old, now, added, removed }: Script): Hunk[] {
  const apart = (units: Unit[], module: Module) => [...units.map(({ node }) => node), ...module.wiring]
  // Comments are left out as well: a line diff would pair the `/**` of one with that of another.
  const hunks = hunksBetween(
    file.before!,
    after,
    [...apart(removed, old), ...oldTree.comments!],
    [...apart(added, now), ...tree.comments!],
  )
  const behaviour = behaviourOf(tree.program)
  const isSame = (splices: Splice[]) =>
    behaviourOf(parsed(applySplices(after, splices), file.path)?.program) === behaviour
  return isSame(hunks.flatMap(({ splices }) => splices)) ? [] : hunks.filter(({ splices }) => !isSame(splices))
}

function movedHunk({ start, end, loc }: Node, oldCode: string, text: string): Hunk {
  const after = text.slice(start!, end!)
  const before = (/^export /.exec(after)?.[0] ?? '') + oldCode.replace(/^export /, '')
  return { line: loc!.start.line, before, after, splices: [{ start: start!, end: end!, text: before }] }
}

/** The outermost units of `module` that `other` lacks. */
function onlyIn(module: Module, other: Module): Unit[] {
  const known = new Set(other.units.map(({ name }) => name))
  const own = module.units.filter(({ name, node }) => !known.has(name) && behaviourOf(node) !== '')
  return own.filter(({ node }) => !own.some((outer) => outer.node.start! < node.start! && outer.node.end! >= node.end!))
}
