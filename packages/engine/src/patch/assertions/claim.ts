import { acceptsMore, numberOf, type Value } from './value.ts'

/** What an assertion says of its subject, whichever library says it. */
export type Claim =
  /** `looseness`: 1 for `toEqual`, which ignores classes and undefined keys, and 2 for `==`. */
  | { kind: 'exact'; value?: Value; looseness?: number }
  | { kind: 'near'; value?: Value; tolerance?: number }
  | { kind: 'bound'; low?: Limit; high?: Limit }
  | { kind: 'subset'; value?: Value }
  | { kind: 'choice'; value?: Value }
  | { kind: 'type' | 'truthy' | 'falsy' | 'defined' }
  | { kind: 'differs'; value?: Value }
  /** Without a value, any error or any arguments will do. */
  | { kind: 'throws' | 'called'; value?: Value }
  /** A matcher or helper whose meaning is not known. */
  | { kind: 'other'; name: string; value?: Value }

export interface Limit {
  value: Value | undefined
  inclusive: boolean
}

const strengths = {
  exact: [5, 'an exact check'],
  near: [4, 'a check with a tolerance'],
  bound: [3, 'a bound'],
  subset: [3, 'a partial match'],
  choice: [3, 'a choice of values'],
  type: [2, 'a type check'],
  truthy: [1, 'a truthiness check'],
  falsy: [1, 'a truthiness check'],
  differs: [1, 'a check that rules out one value'],
  defined: [0, 'a check that there is a value'],
} as const

function strengthOf(claim: Claim): readonly [number, string] | undefined {
  if (claim.kind === 'throws') return claim.value ? undefined : [1, 'a check for any error']
  if (claim.kind === 'called') return claim.value ? undefined : [1, 'a check for any call']
  if (claim.kind === 'other') return undefined
  const matcher = claim.kind === 'exact' ? claim.value?.matcher?.name : undefined
  if (matcher) return matcher === 'anything' ? strengths.defined : matcher === 'any' ? strengths.type : strengths.subset
  return strengths[claim.kind]
}

/** A check that nearly any result passes. */
export function isVague(claim: Claim): boolean {
  return (strengthOf(claim)?.[0] ?? Infinity) <= 2
}

/** How `after` checks less than `before`, or undefined if it doesn't or the syntax can't tell. */
export function loosening(before: Claim, after: Claim): string | undefined {
  const [old, now] = [strengthOf(before), strengthOf(after)]
  if (before.kind === after.kind && old?.[0] === now?.[0]) return looseningWithinKind(before, after)
  if (before.kind === after.kind && !old) {
    return before.kind === 'throws' ? 'It no longer says which error is thrown' : 'It no longer checks the arguments'
  }
  if (before.kind === 'other' && !before.name.startsWith('not.') && isVague(after)) {
    return `\`${before.name}\` became ${now![1]}`
  }
  // What used to be returned may now be thrown: that is another behaviour, not a looser check.
  if (!old || !now || now[0] >= old[0] || after.kind === 'throws') return undefined
  return `${old[1][0]!.toUpperCase()}${old[1].slice(1)} became ${now[1]}`
}

function looseningWithinKind(before: Claim, after: Claim): string | undefined {
  if (before.kind === 'bound' && after.kind === 'bound') {
    const isWider = widens(before.low, after.low, -1) || widens(before.high, after.high, 1)
    return isWider && sharesSide(before, after) ? 'The bound is wider' : undefined
  }
  if (before.kind === 'near' && after.kind === 'near') {
    return after.tolerance! > before.tolerance! ? 'The tolerance is wider' : undefined
  }
  const [old, now] = [before, after].map((claim) => ('value' in claim ? claim.value : undefined))
  if (!old || !now) return undefined
  if (before.kind === 'choice')
    return old.parts && now.parts && now.parts.size > old.parts.size ? 'It allows more values' : undefined
  if (before.kind === 'exact' && after.kind === 'exact') {
    const isLooser = (after.looseness ?? 0) > (before.looseness ?? Infinity)
    if (isLooser && (after.looseness === 2 || now.parts)) return 'A strict comparison became a loose one'
  }
  if (before.kind === 'differs' || (before.kind === 'other' && before.name.startsWith('not.'))) return undefined
  const isPartial = before.kind === 'subset' || before.kind === 'throws'
  return acceptsMore(old, now, isPartial) ? 'The expected value says less' : undefined
}

export function sharesSide(a: Claim, b: Claim): boolean {
  return a.kind !== 'bound' || b.kind !== 'bound' || Boolean((a.low && b.low) || (a.high && b.high))
}

function widens(before: Limit | undefined, after: Limit | undefined, outwards: 1 | -1): boolean {
  if (!before || !after) return before !== undefined
  if (before.value?.text === after.value?.text) return after.inclusive && !before.inclusive
  const [old, now] = [numberOf(before.value), numberOf(after.value)]
  if (old === undefined || now === undefined) return false
  // `>= 1` and `> 0` are one bound on a count, which is what whole numbers usually are.
  const isWhole = Number.isInteger(old) && Number.isInteger(now)
  const edge = (limit: Limit, at: number) => (isWhole && !limit.inclusive ? at - outwards : at)
  return (edge(after, now) - edge(before, old)) * outwards > 0
}

export function negated(claim: Claim): Claim {
  const flip = (limit?: Limit) => limit && { value: limit.value, inclusive: !limit.inclusive }
  if (claim.kind === 'exact') {
    return /^(undefined|null)$/.test(claim.value?.text ?? '') ? { kind: 'defined' } : { ...claim, kind: 'differs' }
  }
  if (claim.kind === 'differs') return { ...claim, kind: 'exact' }
  if (claim.kind === 'defined') return { kind: 'exact', value: { text: 'undefined' } }
  if (claim.kind === 'truthy') return { kind: 'falsy' }
  if (claim.kind === 'falsy') return { kind: 'truthy' }
  if (claim.kind === 'bound' && !(claim.low && claim.high)) {
    return { kind: 'bound', low: flip(claim.high), high: flip(claim.low) }
  }
  const name = `not.${claim.kind === 'other' ? claim.name : claim.kind}`
  return { kind: 'other', name, value: 'value' in claim ? claim.value : undefined }
}
