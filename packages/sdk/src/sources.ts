import type { Selection, SelectionStep } from '@redproof/analysis'
import { expandGlobs, isToolFile, projectRoot, RedproofError } from '@redproof/base'
import { analysis, currentSettings } from './analysis.ts'
import { type Scope, scopeAt } from './source.ts'

/** A list of scopes, which every assertion and builder takes. */
export interface Sources extends ReadonlyArray<Scope> {
  /** That function of each file: a file without it fails. With a list, those that each file has: none at all fails. */
  fn(name: string | readonly string[]): Sources
  callback(callee: string): Sources
  /** The entry points that can reach this call: exports, public methods and route handlers. None at all fails. */
  calling(callee: string): Sources
  /** Exempts `'path'` or `'path#fn'`, each with its reason. One that matches nothing, or isn't needed, fails. */
  except(exemptions: Readonly<Record<string, string>>): Sources
}

// Registered, because the SDK is loaded both as an ES module and as CommonJS.
const selectionKey = Symbol.for('redproof.selection')

export const selectionOf = (scopes: unknown) => (scopes as { [selectionKey]?: Selection } | undefined)?.[selectionKey]

/** The scopes that a rule would judge, as the files are now. */
export function selected(selection: Selection) {
  const { judged, unmatched } = analysis().select(selection, analysis().openProject(), currentSettings())
  if (judged.length === 0) throw new RedproofError('no-match', unmatched.join('\n'))
  return judged
}

const isName = (value: unknown): value is string => typeof value === 'string' && value.trim() !== ''

function stepFor(name: string | readonly string[]): SelectionStep {
  if (isName(name)) return { fn: name }
  if (Array.isArray(name) && name.length > 0 && name.every(isName)) return { names: [...new Set(name)] }
  throw new RedproofError('bad-argument', "`fn` takes a name, or a list of names such as `['GET', 'POST']`.")
}

function checked(exemptions: Readonly<Record<string, string>>) {
  const isRecord = typeof exemptions === 'object' && exemptions !== null && !Array.isArray(exemptions)
  if (isRecord && Object.entries(exemptions).flat().every(isName)) return exemptions
  throw new RedproofError(
    'bad-argument',
    "Each exemption needs its reason, as in `except({ 'app/api/health/route.ts#GET': 'It is public' })`.",
  )
}

/** A list that is filled when it is first looked at, so that a selection reads nothing until a test uses it. */
function lazyList(fill: () => Scope[], members: Record<string | symbol, unknown>): Scope[] {
  const list: Scope[] = []
  let isFilled = false
  const filled = () => {
    if (!isFilled) for (const scope of fill()) list.push(scope)
    isFilled = true
    return list
  }
  return new Proxy(list, {
    get: (_, key) => (Object.hasOwn(members, key) ? members[key] : Reflect.get(filled(), key)),
    has: (_, key) => Reflect.has(filled(), key),
    ownKeys: () => Reflect.ownKeys(filled()),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(filled(), key),
  })
}

function listOf(selection: Selection): Sources {
  const { files, steps, exemptions } = selection
  const then = (step: SelectionStep) => listOf({ ...selection, steps: [...steps, step] })
  const members = {
    [selectionKey]: selection,
    fn: (name) => then(stepFor(name)),
    callback: (callback) => then({ callback }),
    calling: (calling) => then({ calling }),
    except: (more) => listOf({ ...selection, exemptions: { ...exemptions, ...checked(more) } }),
  } satisfies Partial<Sources> & Record<symbol, unknown>
  const written = steps.filter((step) => 'fn' in step || 'callback' in step)
  const needsCode = written.length < steps.length || Object.keys(exemptions).length > 0
  return lazyList(
    () => (needsCode ? selected(selection) : files.map((file) => ({ file, steps: written }))).map(scopeAt),
    members,
  ) as unknown as Sources
}

export function filesOf(globs: string | readonly string[], root: string): string[] {
  const findFiles = (some: string[]) =>
    expandGlobs(some, root)
      .filter((file) => !isToolFile(file, root, some.join('/')))
      .sort()
  const patterns = [globs].flat()
  const files = findFiles(patterns)
  // Each glob must match by itself, or a moved folder would drop out of the guard unnoticed.
  const empty = patterns.find(
    (glob) => files.length === 0 || (!glob.startsWith('!') && patterns.length > 1 && findFiles([glob]).length === 0),
  )
  if (files.length === 0 || empty !== undefined)
    throw new RedproofError('no-match', `\`${empty}\` matches no file in ${root}.`)
  return files
}

/** The files that match, relative to the project root. A glob that starts with `!` leaves files out. */
export function sources(globs: string | readonly string[]): Sources {
  const root = projectRoot()
  return listOf({ root, files: filesOf(globs, root), steps: [], exemptions: {} })
}
