// The ways to write the edit of a `mustCatch` that puts a bug back.
import { type AssertionSettings, relativePath } from '@redproof/base'
import { mutatedText, type Mutation } from '@redproof/engine'
import { planDeclaration } from '@redproof/engine/plan'
import { isCode, isComponent, narrowSplice, spanOf } from '@redproof/syntax'
import { Call, type Code } from './code.ts'
import { asData, claimOf, ruleStating, type StatedRule } from './rules.ts'
import { scopeAround, scopeCode } from './scope.ts'
import { textEdits } from './text-edit.ts'

type Change = Mutation['changes'][number]

/** Each takes the root of the project whose test will hold it. */
export interface Edits {
  text(root: string): Code
  /** The assertion that states the fix, if there is one. */
  assertion?(root: string): Call
  /** What it says, in words. */
  claim?: string
  builder?(root: string): Call
  /** Whether the builder makes the very bug again, and not only one that breaks the same rule. */
  isBuilderExact: boolean
  /** Whether this is the mutation of either. */
  isMadeBy(mutation: Mutation): boolean
}

/** `in` costs a reader about as much as this many characters of context. */
const scopeCost = 40

const isScript = (file: string) => isCode(file) && !isComponent(file)

function editsOfFile({ file, original, splices }: Change): Record<string, string>[] {
  const plain = textEdits(original, splices)
  const narrow = splices.map((splice) => narrowSplice(original, splice))
  const span = spanOf(narrow)
  const {
    steps: [step],
    range,
  } = isScript(file) ? scopeAround(file, original, span) : { steps: [], range: span }
  if (!step || !('fn' in step)) return plain
  const scoped = textEdits(original, narrow, range).map((edit) => ({ in: step.fn, ...edit }))
  // An in-source test would hold the text a second time.
  const isShorter = JSON.stringify(scoped).length + scopeCost < JSON.stringify(plain).length
  return isShorter || original.includes('import.meta.vitest') ? scoped : plain
}

const essenceOf = ({ changes }: Mutation) =>
  JSON.stringify(changes.map((change) => [change.file, mutatedText(change).replaceAll(/[\s;]/g, '')]).sort())

/** No builder writes a missing `await` the way that the bug did, so those words are left out of the comparison. */
const withoutWaiting = (text: string) => text.replaceAll(/\b(await|async|void|return)\b|[\s;]/g, '')

function builtBy({ builder, scope, args, options = {} }: StatedRule, assertionSettings: AssertionSettings): Mutation[] {
  if (!builder) return []
  const data = args.map(asData)
  const edits = [{ builder, scope, args: [...data, options] }]
  const context = { root: '.', mode: 'declared' as const, assertionSettings, texts: new Map() }
  return planDeclaration({ name: builder, edits }, '', undefined, context).filter(({ invalid }) => !invalid)
}

export function editsOf(revert: Mutation, settings: AssertionSettings): Edits {
  const [change] = revert.changes as [Change]
  const rule = isScript(change.file) ? ruleStating(revert, settings) : undefined
  const built = rule ? builtBy(rule, settings) : []
  const essences = new Set([revert, ...built].map(essenceOf))
  const call = (name: string) => (root: string) => {
    const { scope, args, options } = rule!
    return new Call(name, [scopeCode(scope, relativePath(scope.file, root)), ...args, ...(options ? [options] : [])])
  }
  const isOnlyWaiting =
    rule?.name === 'isAwaited' && withoutWaiting(change.original) === withoutWaiting(mutatedText(change))
  return {
    text(root) {
      const edits = revert.changes.flatMap((each) =>
        editsOfFile(each).map((edit) => ({ file: relativePath(each.file, root), ...edit })),
      )
      return edits.length === 1 ? edits[0]! : edits
    },
    ...(rule && { assertion: call(rule.name), claim: claimOf(rule) }),
    ...(built.length > 0 && { builder: call(rule!.builder!) }),
    isBuilderExact: built.length === 1 && (isOnlyWaiting || essences.size === 1),
    isMadeBy: (mutation) => essences.has(essenceOf(mutation)),
  }
}
