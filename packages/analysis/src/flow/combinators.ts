import { concat } from './expressions.ts'
import { mergeOutcomes, someOf } from './join.ts'
import { constant, holds, list, object, type Outcome, outcomesOf, unknown, type Value } from './values.ts'

const mostOutcomes = 64

/** The members of a list of promises, with one more for those that we don't know of. */
function membersOf(source: Value): { members: (readonly Outcome[])[]; exact: boolean } {
  const exact = source.kind === 'list' && source.exact
  return {
    members: [...(source.kind === 'list' ? source.items : []), ...(exact ? [] : [unknown])].map(outcomesOf),
    exact,
  }
}

/** The ways to take one outcome of each member. When they grow many, only what they all gain is kept. */
function combine(members: (readonly Outcome[])[], exact: boolean): Outcome[] {
  const start: Outcome = { ok: true, gain: 0, value: list([], exact) }
  return members.reduce<Outcome[]>(
    (sofar, outcomes) => {
      const next = mergeOutcomes(
        sofar.flatMap((before) =>
          outcomes.map(({ gain, value }) => ({
            ok: true,
            gain: before.gain | gain,
            value: concat(before.value, list([value], true)),
          })),
        ),
      )
      return next.length <= mostOutcomes ? next : mergeOutcomes(next.map((one) => ({ ...one, value: someOf([]) })))
    },
    [start],
  )
}

/** When the followed failure is among the reasons, it stands for them all: each reaches the same handler. */
function rejections(members: (readonly Outcome[])[]): Outcome[] {
  const sure = members.find((outcomes) => outcomes.every(({ ok, value }) => !ok && holds(value, 'error')))
  return (sure ?? members.flat()).filter(({ ok }) => !ok)
}

export function all(source: Value): Outcome[] {
  const { members, exact } = membersOf(source)
  const fulfilled = members.map((outcomes) => outcomes.filter(({ ok }) => ok))
  return [...combine(fulfilled, exact), ...rejections(members)]
}

export function allSettled(source: Value): Outcome[] {
  const { members, exact } = membersOf(source)
  const described = ({ ok, gain, value }: Outcome): Outcome => {
    // The key keeps the status of a followed failure known, wherever the result is stored.
    const status = { ...constant(ok ? 'fulfilled' : 'rejected'), key: !ok && value.ruleKey ? 'rejected' : '' }
    return {
      ok: true,
      gain,
      value: object(
        new Map([
          ['status', status],
          [ok ? 'value' : 'reason', value],
        ]),
      ),
    }
  }
  return combine(
    members.map((outcomes) => mergeOutcomes(outcomes.map(described))),
    exact,
  )
}

/** `Promise.race`, or with `skipsRejections`, `Promise.any`. Any member may be the first. */
export function first(source: Value, skipsRejections: boolean): Outcome[] {
  const { members } = membersOf(source)
  if (!skipsRejections) return members.length > 0 ? members.flat() : [...outcomesOf(unknown)]
  const failing = members.map((outcomes) => outcomes.filter(({ ok }) => !ok))
  return [...members.flat().filter(({ ok }) => ok), ...combine(failing, false).map((one) => ({ ...one, ok: false }))]
}
