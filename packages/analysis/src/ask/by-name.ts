// The build gathers the files of `rules/` and `builders/`, so a new one needs no entry in a list.
import { RedproofError, type Splice } from '@redproof/base'
import type { RuleResult } from '../rules/violation.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import type { Subject } from './attack.ts'

type Taking<Result> = (scope: ResolvedScope, ...args: unknown[]) => Result
type Files<Export> = Record<string, Record<string, Export>>

const rules: Files<Taking<RuleResult> & { subject?: Subject }> = import.meta.glob('../rules/*.ts', { eager: true })
const builders: Files<Taking<Splice[][]>> = import.meta.glob('../builders/*.ts', { eager: true })

function exported<Export>(files: Files<Export>, kind: string, name: string): Export {
  const found = new Set(Object.values(files).flatMap((file) => (Object.hasOwn(file, name) ? [file[name]!] : [])))
  if (found.size === 1) return [...found][0]!
  throw new RedproofError('bad-argument', `There is ${found.size ? 'more than one' : 'no'} ${kind} named \`${name}\`.`)
}

export const ruleNamed = (name: string) => exported(rules, 'rule', name)
export const builderNamed = (name: string) => exported(builders, 'builder', name)
