// Which mutants the project's own TypeScript rejects.
import { groupBy, type Range } from '@redproof/base'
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

/** The errors that each file has with no mutant, as far as they are known. */
type ErrorsBefore = Map<string, CompileError[]>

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
    const before: ErrorsBefore = new Map()
    const unsettled = await checkCopies(mutants, compiler, before, rejections)
    await checkInPlace(unsettled, compiler, root, before, rejections)
    return rejections
  } finally {
    await compiler.close()
  }
}

/** Settles most mutants in one run of the compiler, and returns the rest. */
async function checkCopies(
  mutants: Mutation[],
  compiler: Compiler,
  before: ErrorsBefore,
  rejections: Rejections,
): Promise<Unsettled[]> {
  const byFile = groupBy(mutants, (mutant) => changeOf(mutant).file)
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
    const ofCopies = new Set(errors && [...copies.values()].flatMap((copy) => Object.values(copy).flatMap(within)))
    if (errors?.length === ofCopies.size) before.set(file, [])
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

/** Each of these takes the original's place, alone. Every change of texts has the compiler start its checks anew. */
async function checkInPlace(
  unsettled: Unsettled[],
  compiler: Compiler,
  root: string,
  before: ErrorsBefore,
  rejections: Rejections,
) {
  const usersOf = createUserFinder(root)
  let waiting = unsettled.map(({ mutant, mayChangeType }) => {
    const { file, original, splices } = changeOf(mutant)
    return { mutant, files: [file, ...(mayChangeType ? usersOf(treeOf(original, file)!, file, splices[0]!) : [])] }
  })

  async function firstErrors({ mutant, files }: (typeof waiting)[number]) {
    await compiler.replace(new Map([[changeOf(mutant).file, withoutMark(mutatedText(changeOf(mutant)))]]))
    for (const [at, file] of files.entries()) {
      const errors = (await compiler.errorsIn(file)) ?? []
      if (newError(errors, before.get(file) ?? [])) return [{ mutant, file, errors, rest: files.slice(at + 1) }]
    }
    return []
  }

  while (waiting.length > 0) {
    const suspects = []
    for (const one of waiting) suspects.push(...(await firstErrors(one)))
    waiting = []
    // The errors that were there before are looked up last, all in one go.
    if (suspects.some(({ file }) => !before.has(file))) await compiler.replace(new Map())
    for (const { mutant, file, errors, rest } of suspects) {
      if (!before.has(file)) before.set(file, (await compiler.errorsIn(file)) ?? [])
      const error = newError(errors, before.get(file)!)
      if (error) rejections.errors.set(mutant, { ...error, file })
      else if (rest.length > 0) waiting.push({ mutant, files: rest })
    }
  }
}
