import fc from 'fast-check'
import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { generateMutants } from '../../src/auto/generate.ts'
import { placeProbes } from '../../src/instrument/probes.ts'
import { mutatedText } from '../../src/mutation.ts'
import { run } from './run.ts'

const at = (name: string) => `packages/engine/src/instrument/${name}`

/** Each of the last five values logs when it is used. */
const values = `
  const none = null, text = 'ab', list = [a], set = new Set([1]), plain = { n: a, inner: b ? { n: 1 } : undefined };
  const getter = { get n() { log('got'); return a } };
  const proxy = new Proxy({}, { get: () => (log('trap'), a), has: () => (log('has'), true), getPrototypeOf: () => (log('proto'), null) });
  const coerced = { valueOf: () => (log('coerced'), a) };
  const lookalike = { has: () => (log('called'), true), includes: Array.isArray.bind() };
  const method = { self() { log(this === method); return a } }`

const { expression } = fc.letrec((tie) => {
  const join = (count, text) =>
    fc.array(tie('expression'), { minLength: count, maxLength: count }).map((parts) => `(${text(...parts)})`)
  const leaves = `a|b|0|true|""|none|text|text.length|text.startsWith("a")|text.includes(coerced)|list.includes(b)|set.has(a)|set.size
    |plain.n|plain?.n|plain.inner?.n|plain.inner?.n.x|none?.n|none?.[log(1)]|plain[text]|Array.isArray(list)|getter.n|getter?.n|proxy.n
    |"n" in proxy|"n" in getter|proxy instanceof Error|list instanceof Array|coerced|lookalike.has(a)|log(2)|method?.self()
    |method.self?.()|(method?.self)()|delete plain?.n`
  const operator = fc.constantFrom('&&', '||', '??', '===', '!=', '<', '>=', '+', '*')
  return {
    expression: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(...leaves.split(/\s*\|/).map((leaf) => `(${leaf})`)),
      operator.chain((between) => join(2, (left, right) => `${left} ${between} ${right}`)),
      join(1, (one) => `!${one}`),
      join(1, (one) => `${one} == null`),
      join(3, (test, yes, no) => `${test} ? ${yes} : ${no}`),
    ),
  }
})
const uses = [(code) => `if (${code}) log('yes')`, (code) => `log(String(${code} ?? 'nothing'))`]
const programs = fc
  .tuple(expression, fc.constantFrom(...uses))
  .map(([code, use]) => `function f(a, b, log) {${values};\n${use(code)} }`)

/** Checks every mutant that is said to change nothing, and gives their names. */
function unchangedOf(text: string, input: number[]): string[] {
  const from = text.includes(values) ? text.indexOf(values) + values.length : 0
  const ranges = [{ start: from, end: text.length }]
  const { mutations } = generateMutants({ file: '/f.js', text, root: '/', ranges })
  const { variant, sites } = placeProbes(mutations)
  const probed = run(variant.instrumented['/f.js'] ?? text, input)
  expect(probed.behaviour).toBe(run(text, input).behaviour)
  const unchanged = mutations.filter((mutation) => {
    const [{ comparison }] = sites.get(mutation)!
    return comparison !== undefined && !probed.hits.has(comparison + 1)
  })
  for (const { changes, name } of unchanged)
    expect(run(mutatedText(changes[0]), input).behaviour, name).toBe(probed.behaviour)
  return unchanged.map(({ name }) => name)
}

test('comparing changes nothing, and a mutant that never differs behaves as the original', () => {
  mustCatch('a getter is taken for a plain value', {
    file: at('safe-operations.ts'),
    from: 'if (!get) return value',
    to: "if (!get || key === 'n') return value",
  })
  mustCatch('comparing sets off the traps of a proxy', {
    file: at('safe-operations.ts'),
    from: 'types.isProxy(at) ? refuse() : at',
    to: 'at',
  })
  mustCatch('a value is compared as if only its truth were used', {
    file: at('comparisons.ts'),
    remove: ' && isCondition(source, place)',
  })
  let count = 0
  fc.assert(
    fc.property(programs, fc.nat(1), fc.nat(1), (text, a, b) => void (count += unchangedOf(text, [a, b]).length)),
    { seed: Number(process.env.REDPROOF_SEEDS ?? 3), numRuns: 250 },
  )
  expect(count).toBeGreaterThan(100)
})

test.each([
  ['a branch that is never taken', 'if (a > 5) return 1', ['`a > 5` becomes `false`', '`a > 5` becomes `a >= 5`']],
  ['a chain after a line with no semicolon', 'log(1)\nlog?.(2)', ['`log?.(2)` becomes `log(2)`']],
  ['a variable that is not there yet', 'if (b && late) log(1); const late = 1', []],
  ['a private field', 'return new (class { #n = 1; is = this.#n > 0 })().is', ['becomes `true`', '>= 0`']],
  ['a private getter', 'return new (class { get #n() { return log(1) } is = this.#n > 0 })().is', []],
  ['a global, which a bundler may replace', 'if (typeof DEBUG === "boolean") log(1)', []],
])('%s', (_, body, names) => {
  expect(unchangedOf(`function f(a, b, log) { ${body} }`, [0, 0])).toEqual(
    names.map((name) => expect.stringContaining(name)),
  )
})
