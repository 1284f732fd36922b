// Which mutants the project's own TypeScript rejects.
import { addTo, type Range } from '@redproof/base'
import { treeOf } from '../instrument/tree.ts'
import { mutatedText, type Mutation } from '../mutation.ts'
import type { CompileError, Compiler, TypeScript } from './compiler.ts'
import { unitOf, withCopies } from './copies.ts'
import { type LanguageServiceApi, openLanguageService } from './language-service.ts'
import { openNative } from './native.ts'
import { createUserFinder } from './users.ts'

/**
 * Unused names and unreachable code. Most mutants leave some, and whoever made the same mistake would tidy that up
 * and have code that compiles.
 */
const tidiness = new Set([6133, 6138, 6192, 6196, 6198, 6199, 6205, 7027, 7028])

export interface Rejections {
  errors: Map<Mutation, CompileError & { file: string }>
  /** The files that no `tsconfig.json` covers. */
  unchecked: string[]
}

interface Unsettled {
  mutant: Mutation
  /** So an error may show in another file. */
  mayChangeType: boolean
}

const changeOf = ({ changes }: Mutation) => changes[0]!
/** Compilers differ in whether they count a byte order mark. */
const withoutMark = (text: string) => text.replace(/^\uFEFF/, ' ')

/** The first error that is not among those that were there before. */
function newError(errors: CompileError[], before: CompileError[]): CompileError | undefined {
  const known = before.map(({ code }) => code)
  return errors.find(
    ({ code }) => !tidiness.has(code) && (!known.includes(code) || !known.splice(known.indexOf(code), 1)),
  )
}

export async function findRejected(mutants: Mutation[], typescript: TypeScript, root: string): Promise<Rejections> {
  const compiler =
    Number.parseInt(typescript.version) >= 7
      ? await openNative(typescript, root)
      : openLanguageService(typescript.require('typescript') as LanguageServiceApi)
  try {
    const rejections: Rejections = { errors: new Map(), unchecked: [] }
    await checkInPlace(await checkCopies(mutants, compiler, rejections), compiler, root, rejections)
    return rejections
  } finally {
    await compiler.close()
  }
}

/** Settles most mutants in one run of the compiler, and returns the rest. */
async function checkCopies(mutants: Mutation[], compiler: Compiler, rejections: Rejections): Promise<Unsettled[]> {
  const byFile = new Map<string, Mutation[]>()
  for (const mutant of mutants) addTo(byFile, changeOf(mutant).file, mutant)
  const files = [...byFile].map(([file, all]) => {
    const { original } = changeOf(all[0]!)
    const copyable = all.flatMap((key) => {
      const [splice] = changeOf(key).splices
      const unit = unitOf(treeOf(original, file)!, original, splice!)
      return unit ? { key, unit, splice: splice! } : []
    })
    return { file, all, ...withCopies(original, copyable) }
  })
  await compiler.replace(new Map(files.map(({ file, text }) => [file, withoutMark(text)])))

  const unsettled: Unsettled[] = []
  for (const { file, all, copies } of files) {
    const errors = (await compiler.errorsIn(file))?.filter(({ code }) => !tidiness.has(code))
    if (!errors) rejections.unchecked.push(file)
    const within = (range?: Range) => errors!.filter(({ at }) => range && range.start <= at && at < range.end)
    for (const mutant of errors ? all : []) {
      const copy = copies.get(mutant)
      const error = copy && newError(within(copy.mutated), within(copy.control))
      const mayChangeType = !copy || within(copy.comparison).length > 0
      // With errors in the control, the copy may not be true to the original.
      if (error && within(copy.control).length === 0) rejections.errors.set(mutant, { ...error, file })
      else if (error || mayChangeType) unsettled.push({ mutant, mayChangeType })
    }
  }
  return unsettled
}

/** Each of these takes the original's place, alone. */
async function checkInPlace(unsettled: Unsettled[], compiler: Compiler, root: string, rejections: Rejections) {
  const usersOf = createUserFinder(root)
  const before = new Map<string, CompileError[]>()
  for (const { mutant, mayChangeType } of unsettled) {
    const { file, original, splices } = changeOf(mutant)
    const users = mayChangeType ? usersOf(treeOf(original, file)!, file, splices[0]!) : []
    let isInPlace = false
    for (const checked of [file, ...users]) {
      if (!isInPlace) await compiler.replace(new Map([[file, withoutMark(mutatedText(changeOf(mutant)))]]))
      isInPlace = true
      const errors = (await compiler.errorsIn(checked)) ?? []
      if (newError(errors, []) && !before.has(checked)) {
        await compiler.replace(new Map())
        isInPlace = false
        before.set(checked, (await compiler.errorsIn(checked)) ?? [])
      }
      const error = newError(errors, before.get(checked) ?? [])
      if (!error) continue
      rejections.errors.set(mutant, { ...error, file: checked })
      break
    }
  }
}
