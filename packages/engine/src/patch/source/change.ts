// What a patch does to one source file: the code that it adds, and the hunks that change what was there.
import type { Node } from '@babel/types'
import { applySplices } from '@redproof/sdk/edits/splices.ts'
import type { Splice } from '@redproof/sdk/edits/types.ts'
import { isCode, isComponent } from '@redproof/sdk/syntax/languages.ts'
import { parseCode } from '@redproof/sdk/syntax/parse.ts'
import type { LineRange } from '../../git.ts'
import type { PatchFile } from '../patch.ts'
import { type Hunk, hunksBetween } from './hunks.ts'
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

function parsed(text: string, file: string) {
  try {
    return parseCode(text, file)
  } catch {
    return undefined
  }
}

/** `movesFiles`: the patch renames or deletes source, so imports had to follow. */
export function readChange(file: PatchFile, movesFiles: boolean): SourceChange {
  const { before = '', after = '' } = file
  const isScript = isCode(file.file) && !isComponent(file.file) && !file.isBinary
  const [oldTree, newTree] = isScript ? [parsed(before, file.oldPath), parsed(after, file.path)] : []
  if (!oldTree || !newTree) return textChange(file)
  const [old, now] = [readModule(oldTree, before), readModule(newTree, after)]
  const [added, removed] = [onlyIn(now, old), onlyIn(old, now)]
  const common = { file, exportsBefore: old.exports, exportsAfter: now.exports }
  if (file.status === 'deleted') return { ...common, modifies: false, additions: [], hunks: [] }
  // A declaration that only has another name is not new.
  const bodyOf = ({ name, node }: Unit) => behaviourOf(node).replaceAll(`"${name.split('.').at(-1)}"`, '')
  const removedBodies = new Set(removed.map(bodyOf))
  const fresh = added.filter((unit) => !removedBodies.has(bodyOf(unit)))
  const additions = fresh.map(({ name, node }) => ({ name, ...linesOf(node) }))
  if (file.status === 'added') {
    const whole = { name: file.file, from: 1, to: newTree.loc!.end.line }
    const hasBehaviour = newTree.program.body.some((node) => !now.wiring.includes(node) && behaviourOf(node) !== '')
    return {
      ...common,
      modifies: false,
      additions: additions.length === 0 && hasBehaviour ? [whole] : additions,
      hunks: [],
    }
  }

  const apart = (units: Unit[], module: Module) => [...units.map(({ node }) => node), ...module.wiring]
  const behaviour = behaviourOf(newTree.program)
  const hunks = hunksBetween(before, after, apart(removed, old), apart(added, now))
  const isSame = (splices: Splice[]) => {
    const tree = parsed(applySplices(after, splices), file.path)
    return tree !== undefined && behaviourOf(tree.program) === behaviour
  }
  const real = isSame(hunks.flatMap(({ splices }) => splices)) ? [] : hunks.filter(({ splices }) => !isSame(splices))
  const isRepointed =
    !movesFiles && [...now.links].some(([name, target]) => bare(old.links.get(name) ?? target) !== bare(target))
  const isRewritten =
    removed.some(({ name }) => old.exports.has(name)) && fresh.some(({ name }) => now.exports.has(name))
  const topLevel = (offset: number) => newTree.program.body.find(({ end }) => end! > offset)
  return {
    ...common,
    modifies: real.length > 0 || isRepointed || isRewritten,
    additions,
    hunks: real.map((hunk) => ({ ...hunk, group: topLevel(hunk.splices[0]!.start)?.start ?? undefined })),
    isPartlyHidden: isRepointed || isRewritten,
    restore({ splices }) {
      const lost = removed.filter(({ node }) => oldTree.program.body.includes(node as never))
      const code = lost.map(({ node }) => before.slice(node.start!, node.end!))
      const words = new Set([...code, ...splices.map(({ text }) => text)].join(' ').match(/[\w$]+/g))
      const imports = [...old.imports].filter(([name]) => !now.imports.has(name) && words.has(name))
      const text = [...new Set(imports.map(([, statement]) => statement)), ...code, ''].join('\n')
      const start = Math.min(topLevel(splices[0]!.start)?.start ?? Infinity, splices[0]!.start)
      return text === '' ? undefined : { start, end: start, text }
    },
  }
}

/** The outermost units of `module` that `other` lacks. */
function onlyIn(module: Module, other: Module): Unit[] {
  const known = new Set(other.units.map(({ name }) => name))
  const own = module.units.filter(({ name, node }) => !known.has(name) && behaviourOf(node) !== '')
  return own.filter(({ node }) => !own.some((outer) => outer.node.start! < node.start! && outer.node.end! >= node.end!))
}

const comment = /^\s*(#(?![!\w[])|\/\/|--\s|$)/
const definition = /^\s*(@\w|(async )?def |class |(pub )?fn |func |import |from \S+ import |use )/

/** For a file whose syntax we don't know. */
function textChange(file: PatchFile): SourceChange {
  const { before = '', after = '', status } = file
  const common = { file, exportsBefore: new Set<string>(), exportsAfter: new Set<string>() }
  if (file.isBinary)
    return { ...common, modifies: status === 'modified', additions: [], hunks: [], isPartlyHidden: true }
  if (status === 'deleted') return { ...common, modifies: false, additions: [], hunks: [] }
  const codeOf = (text: string) => text.split('\n').filter((line) => !comment.test(line))
  const real = hunksBetween(before, after, [], []).filter(
    (hunk) => codeOf(hunk.before).join() !== codeOf(hunk.after).join(),
  )
  const isAddition = (hunk: Hunk) =>
    codeOf(hunk.before).length === 0 && (status === 'added' || definition.test(codeOf(hunk.after)[0]!))
  const additions = real
    .filter(isAddition)
    .map(({ line, after: code }) => ({ name: file.file, from: line, to: line + code.split('\n').length - 1 }))
  const hunks = real.filter((hunk) => !isAddition(hunk))
  return { ...common, modifies: hunks.length > 0, additions, hunks }
}
