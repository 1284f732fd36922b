import fc from 'fast-check'
import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { generateMutants } from '../../src/auto/generate.ts'
import { guardLoops } from '../../src/instrument/loops.ts'
import { placeProbes } from '../../src/instrument/probes.ts'
import { traceEnclosingFunction } from '../../src/instrument/trace.ts'
import { mutatedText } from '../../src/mutation.ts'
import { run } from './run.ts'

const at = (name: string) => `packages/engine/src/${name}`

const { block } = fc.letrec((tie) => {
  const leaf = fc.constantFrom('a', 'b', 'a + 1', 'b * 2', '"s"', '[a].length')
  const join = (parts, text) => fc.tuple(...parts.map((part) => tie(part))).map((values) => text(...values))
  return {
    test: fc.oneof(
      fc.constantFrom('a > 0', 'b < 1', '!a', 'a === b'),
      fc.constantFrom('a > 0 && b > 0', 'a < 0 || b > 0'),
    ),
    value: fc.oneof(
      { maxDepth: 2 },
      leaf,
      join(['test', 'value', 'value'], (test, yes, no) => `(${test} ? ${yes} : ${no})`),
      join(['value', 'value'], (given, fallback) => `((x = ${fallback}) => x)(a ? ${given} : undefined)`),
      join(['value'], (value) => `(a && (() => (${value}))())`),
    ),
    statement: fc.oneof(
      { maxDepth: 3 },
      join(['value'], (value) => `log(${value});`),
      join(['value'], (value) => `return ${value};`),
      join(['test', 'statement', 'statement'], (test, yes, no) => `if (${test}) ${yes} else ${no}`),
      join(['block'], (body) => `for (const item of a ? [1, 2] : []) {${body}}`),
      join(['block', 'block'], (one, other) => `switch (b) { case 1: ${one} case 0: default: ${other} }`),
      join(['test', 'block'], (test, body) => `try { if (${test}) throw new Error("e") } catch {${body}}`),
    ),
    block: fc.array(tie('statement'), { maxLength: 3 }).map((statements) => statements.join('')),
  }
})
const programs = block.map((body) => `function f(a, b, log) {${body}}`)
const inputs = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
]

const mutantsOf = (text: string) =>
  generateMutants({ file: '/f.js', text, root: '/', operators: ['stryker'] }).mutations

test('probes change nothing, and a mutant whose probe is not reached changes nothing either', () => {
  mustCatch('a mutant in a later statement is called not reached', {
    file: at('instrument/probes.ts'),
    from: ': touched[0]',
    to: ': undefined',
  })
  mustCatch('a probe in a branch takes the place of its value', {
    file: at('instrument/probes.ts'),
    from: '`(${hit}, `',
    to: '`(${hit} && `',
  })

  fc.assert(
    fc.property(programs, (text) => {
      const mutations = mutantsOf(text)
      const { variant, sites } = placeProbes(mutations)
      for (const input of inputs) {
        const probed = run(variant.instrumented['/f.js'] ?? text, input)
        expect(probed.behaviour).toBe(run(text, input).behaviour)
        const unreached = mutations.filter((mutation) =>
          sites.get(mutation)!.every(({ probe }) => probe !== undefined && !probed.hits.has(probe)),
        )
        for (const { changes } of unreached)
          expect(run(mutatedText(changes[0]), input).behaviour).toBe(probed.behaviour)
      }
    }),
    { seed: 7, numRuns: 60 },
  )
})

test('a trace changes nothing, and records what the function returned', () => {
  mustCatch('a changed result is reported as no effect', {
    file: at('worker/runtime.ts'),
    from: "described('returned', value)",
    to: "described('returned', 0)",
  })

  fc.assert(
    fc.property(programs, (text) => {
      for (const { changes } of mutantsOf(text).slice(0, 8)) {
        const traced = traceEnclosingFunction(changes[0])
        for (const input of traced ? inputs : []) {
          const watched = run(traced!.mutated, input)
          expect(watched.behaviour).toBe(run(mutatedText(changes[0]), input).behaviour)
          if (traced!.label === '`f`' && typeof watched.outcome === 'number')
            expect(watched.calls[0].outcome).toBe(`returned ${watched.outcome}`)
        }
      }
    }),
    { seed: 8, numRuns: 30 },
  )
})

/** A guard that fails must not hang the test, so each loop is cut off after many rounds. */
function spins(loop: string) {
  const text = `function f(a, b, log) { ${loop} }`
  const guarded = (guardLoops(text, '/f.js') ?? text).replace(
    /if \(__loop\d+\.step/g,
    'if (++rounds > 3e5) throw 0; $&',
  )
  const prelude = `let rounds = 0
    const ticks = (left) => ({ tick: () => --left > 0 })
    class Ticks { #left = 1e5; size = 1; has() { return --this.#left > 0 } }
    function* items() { for (let left = 1e5; left > 0; left--) yield 0 }
    const nested = (depth) => (depth ? { in: nested(depth - 1) } : { left: 1e5 })
    globalThis.shelf = { at: ticks(1e5).tick }`
  return run(`${prelude}; ${guarded}`, [0, 0]).spun
}

test.each([
  'outer: for (let i = 0; i < 3; i--) continue outer',
  'let sum = 0; for (let i = 0; i < 3; i--) sum += i',
  'let i; const out = []; i = 0; while (i < 3) { out[i] = i * 2; i-- }',
  'class Reader { #at = 0; step() {} read() { while (this.#at < 2) this.step() } }; new Reader().read()',
  'while (true) { if (a) break }',
  'while (true) { if (a) unknown(); else if (b) break }',
  'let hash = 0; const text = "ab"; for (let i = 0; i < text.length; i--) hash = (hash * text.charCodeAt(i)) | 0',
  'const text = "a/b"; let last = 0; for (let i = 0; i <= text.length; --i) { if (text[i] === "/" && last === i - 1) break; last = i }',
  'while (true) { if (a) throw new Unknown(); if (b) return unknown() }',
  'const list = [1]; for (let i = 0; i < 3; i--) if (list[i] === 2) return i',
  'const text = "ab"; let at = 0; while (text[at] !== "c") at++',
  'const text = " "; let at = 0; const isSpace = (c) => c === " "; while (at < text.length && isSpace(text[at])) {}',
  'const out = []; let at = 0; while (at < 2) out.push(at)',
  'const seen = new Map([[1, new Set([2])]]); while (seen.get(1).has(2));',
  'const one = { n: 1 }; one.next = { n: 2, next: one }; for (let node = one; node; node = node.next);',
])('an endless loop is ended: %s', (loop) => {
  expect(spins(loop)).toBe(true)
})

test('a long loop that ends is left to run', () => {
  mustCatch('a counter on its way to a limit is called a timeout', {
    file: at('worker/spins.ts'),
    from: 'periods > margin * fixed',
    to: 'true',
  })
  mustCatch('a remainder is taken to grow for ever', {
    file: at('worker/spins.ts'),
    from: "hasMet('non-linear')",
    to: 'false',
  })
  mustCatch('a method is trusted for its name', {
    file: at('worker/fingerprint.ts'),
    from: 'names.includes(key as string)',
    to: 'false',
  })
  const finite = [
    'for (let i = 0; i < 1e5; i++);',
    'const n = 400; for (let i = 0; i < n * n; i++);',
    'for (let i = 1; ; i++) if (i % 300 === 0 && i % 301 === 0) break',
    'for (let i = 0; ; i++) if (`${i}`.length > 5) break',
    'const limit = "100000"; for (let i = 0; i < limit; i++);',
    'let ahead = 1e5, behind = 0; while (behind < ahead) { ahead++; behind += 2 }',
    'for (let i = 0; ; i++) { let limit = 0; for (let j = 0; j < 9; j++) for (let k = 0; k < 9; k++) limit += 900; if (i > limit) break }',
    'let i = 0; while (true) { if (++i > 1e5) break }',
    'let found = 0, n = 0; while (found < 1) { n++; if (n > 1e5) found++ }',
    'for (let i = 0; i >= 0; i++) if (i > 1e5) break',
    'const check = (i) => { if (i > 1e5) throw 1 }; for (let i = 0; i >= 0; i++) check(i)',
    'const list = Array(5000).fill({}); for (let i = 0; i >= 0; i++) list[i + 1].x',
    'const list = [1]; let at = -1e5; while (!list[at]) at++',
    'let done = false, n = 0; const tick = () => { done = ++n > 1e5 }; while (!done) tick()',
    'function tick() { return (tick.n = (tick.n ?? 0) + 1) < 1e5 }; while (tick());',
    'while (true) { var n = (n ?? 0) + 1; if (n > 1e5) break }',
    'const stack = [0]; let n = 0; while (stack.length) { stack.pop(); if (n++ < 1e5) stack.push(0, 0); else break }',
    'for (let i = 0, end = 1; i < end; i++) if (i < 1e5) end++',
    'const { tick } = ticks(1e5); while (tick(a));',
    'const { tick } = ticks(1e5); while ([0].some(tick));',
    'const { tick } = ticks(1e5); for (let i = 0; i < 3; i--) tick() || null.end',
    'const clock = { size: 1, get: ticks(1e5).tick }; while (clock.get());',
    'const clock = new Ticks(); while (clock.has());',
    'const deep = nested(6); while (--deep.in.in.in.in.in.in.left);',
    'const end = Date.now() + 20; while (Date.now() < end);',
    'const all = items(); while (!all.next().done);',
    'while (globalThis.shelf.at());',
    'const { tick } = ticks(1e5), out = { push: () => tick() || null.end }; while (true) out.push(0)',
    'class A { more() { return true } read() { while (this.more()); } }; const { tick } = ticks(1e5); new (class extends A { more() { return tick() } })().read()',
    'function* all() { while (true) yield 0 }; let n = 0; for (const _ of all()) if (++n > 1e5) break',
  ]
  expect(finite.filter((loop) => spins(loop))).toEqual([])
})
