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

/** A loop must also have lasted a while, however quick the machine. So `wait` makes some of its rounds slow. */
function spins(loop: string, onlyIfSure = false) {
  const text = `function f(a, b, log) { ${loop} }`
  const prelude = `let waits = 0
    const wait = () => ++waits % 2e4 === 0 && waits > 1e6 && Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20)
    const ticks = (left) => ({ tick: () => (wait(), --left > 0) })
    class Ticks { #left = 1.3e6; size = 1; tick() { return wait(), --this.#left > 0 } }
    function* items() { for (let left = 1.3e6; left > 0; left--) yield wait() && 0 || 0 }`
  return run(`${prelude}; ${guardLoops(text, '/f.js', onlyIfSure) ?? text}`, [0, 0]).spun
}

test.each([
  'outer: for (let i = 0; i < 3; i--) continue outer',
  'let sum = 0; for (let i = 0; i < 3; i--) sum += i',
  'const { tick } = ticks(Infinity); for (let i = 0; i < 3; i--) tick()',
  'new (class { at = 0; step() {} read() { while (this.at < 2) this.step() } })().read()',
  'while (true) { if (a) break }',
  'const list = [1]; for (let i = 0; i < 3; i--) if (list[i] === 2) return i',
  'const text = "ab"; let at = 0; while (text[at] !== "c") at++',
  'const text = " "; let at = 0; const isSpace = (c) => c === " "; while (at < text.length && isSpace(text[at])) {}',
  'const out = []; let at = 0; while (at < 2) out.push(at)',
  'const one = { n: 1 }; one.next = { n: 2, next: one }; for (let node = one; node; node = node.next);',
])('an endless loop is ended: %s', (loop) => {
  expect(spins(loop)).toBe(true)
})

test('a long loop that ends is left to run', () => {
  mustCatch('a loop that comes nearer to its end is called a timeout', {
    file: at('worker/spins.ts'),
    from: 'distance < last',
    to: 'false',
  })
  mustCatch('a count alone makes a timeout', {
    file: at('worker/repeats.ts'),
    from: 'earlier.includes(state)',
    to: 'true',
  })
  const finite = [
    'for (let i = 0; i < 1.3e6; i++) wait()',
    'let i = 0; while (true) { wait(); if (++i > 1.3e6) break }',
    'let found = 0, n = 0; while (found < 1) { wait(); n++; if (n > 1.3e6) found++ }',
    'for (let i = 0; i >= 0; i++) if (wait(), i > 1.3e6) break',
    'let done = false, n = 0; const tick = () => { wait(); done = ++n > 1.3e6 }; while (!done) tick()',
    'const stack = [0]; let n = 0; while (stack.length) { wait(); stack.pop(); if (n++ < 1.3e6) stack.push(0, 0); else break }',
    'for (let i = 0, end = 1; i < end; i++) if (wait(), i < 1.3e6) end++',
    'const queue = [0]; for (let i = 0; i < queue.length; i++) { wait(); if (i === 0) queue.length = 1.3e6 }',
    'const { tick } = ticks(1.3e6); while (tick(a));',
    'const holder = { size: 1, clock: { has: ticks(1.3e6).tick } }; while (holder.clock.has());',
    'const clock = Object.assign(ticks(1.3e6), { size: 1 }); while (clock.tick());',
    'const all = items(); while (!all.next().done);',
    'const clock = ticks(1.3e6); while (clock.tick());',
    'const { tick } = ticks(1.3e6); while (tick());',
    'const clock = new Ticks(); while (clock.tick());',
  ]
  expect(finite.filter((loop) => spins(loop))).toEqual([])
})

test("a wait on the clock is not guarded, nor a person's loop that has another way out", () => {
  expect(guardLoops('while (Date.now() < end) {}', '/f.js', false)).toBeUndefined()
  expect(guardLoops('while (true) { if (a) break }', '/f.js', true)).toBeUndefined()
})
