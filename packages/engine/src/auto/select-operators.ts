import { type Operator, RedproofError } from '@redproof/base'
import type { BuiltInOperator } from './edits.ts'
import { ownOperators, strykerOperators } from './operators/index.ts'

export type OperatorSetting = readonly (string | Operator)[]

export interface SelectedOperator {
  operator: BuiltInOperator
  origin: 'stryker' | 'redproof' | 'user'
  /** Chosen only through the name `stryker`, so it keeps out of the code that Stryker leaves alone. */
  strykersReach: boolean
}

const builtIns = [...strykerOperators, ...ownOperators]
const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase()

/** The names of `--mutate.operators`, with those of the user's own operators looked up in the setting. */
export function operatorsNamed(names: OperatorSetting, setting: OperatorSetting = []): (string | Operator)[] {
  const own = setting.filter((entry) => typeof entry !== 'string')
  return names.flatMap<string | Operator>((entry) => {
    if (typeof entry !== 'string') return [entry]
    if (own.some(({ name }) => sameName(`!${name}`, entry))) return []
    return [own.find(({ name }) => sameName(name, entry)) ?? entry]
  })
}

/** `all` and `stryker` name sets, and `!name` leaves out. A list that only leaves out starts from `all`. */
export function selectOperators(setting: OperatorSetting = []): SelectedOperator[] {
  const own = [...new Set(setting.filter((entry) => typeof entry !== 'string'))]
  const names = setting.filter((entry) => typeof entry === 'string')
  const wanted = names.filter((name) => !name.startsWith('!'))
  if (wanted.length + own.length === 0) wanted.push('all')
  const unwanted = names.filter((name) => name.startsWith('!')).flatMap((name) => builtInsNamed(name.slice(1)))
  const chosen = wanted.flatMap(builtInsNamed)
  const anywhere = wanted.filter((name) => !sameName(name, 'stryker')).flatMap(builtInsNamed)

  const all = [...builtIns, ...own]
  const twin = all.find(({ name }, at) => all.findIndex((other) => sameName(other.name, name)) < at)
  if (twin) throw new RedproofError('bad-operator', `Two operators are named "${twin.name}". Give yours another name.`)
  return [
    ...builtIns
      .filter((operator) => chosen.includes(operator) && !unwanted.includes(operator))
      .map((operator) => ({
        operator,
        origin: strykerOperators.includes(operator) ? ('stryker' as const) : ('redproof' as const),
        strykersReach: !anywhere.includes(operator),
      })),
    ...own.map((operator) => ({ operator, origin: 'user' as const, strykersReach: false })),
  ]
}

function builtInsNamed(name: string): BuiltInOperator[] {
  if (sameName(name, 'all')) return builtIns
  if (sameName(name, 'stryker')) return strykerOperators
  const operator = builtIns.find((candidate) => sameName(candidate.name, name))
  if (operator) return [operator]
  const choices = ['all', 'stryker', ...builtIns.map((candidate) => candidate.name)]
  throw new RedproofError('usage', `There is no operator "${name}". Choose from ${choices.join(', ')}.`)
}
