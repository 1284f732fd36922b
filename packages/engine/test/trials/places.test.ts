import { expect, test } from 'vitest'
import { placeProbes } from '../../src/instrument/probes.ts'
import { run } from './run.ts'

test.each([
  ['if (a) HERE', false],
  ['if (a) {} else HERE', true],
  ['return; HERE', false],
  ['a && HERE', false],
  ['a ? HERE : 0', false],
  ['switch (a) { case 1: HERE }', false],
  ['switch (a) { case 0: HERE }', true],
  ['switch (a) { case HERE: b() }', true],
  ['const g = () => HERE', false],
  ['function g(x = HERE) {}', false],
  ['class A { x = HERE }', false],
  ['class A { static x = HERE }', true],
  ['while (a) HERE', false],
])('in %s the edit is reached: %s', (body, isReached) => {
  const original = `function f(a, b, log) { ${body.replace('HERE', 'log(1)')} }`
  const start = original.indexOf('1)')
  const mutation = {
    id: '',
    mode: 'declared',
    name: '',
    changes: [{ file: '/f.js', original, splices: [{ start, end: start + 1, text: '2' }] }],
  } as any
  const { variant, sites } = placeProbes([mutation])
  expect(run(variant.instrumented['/f.js'], [0, 0]).hits.has(sites.get(mutation)![0].probe!)).toBe(isReached)
})

test.each([
  [0, false],
  [1, true],
])('a whole case is reached only if it is taken: with %i, %s', (value, isReached) => {
  const clause = 'case 1: log(1); break'
  const original = `function f(a, b, log) { switch (a) { ${clause} } }`
  const start = original.indexOf(clause)
  const splices = [{ start, end: start + clause.length, text: 'case 1:' }]
  const mutation = { operator: 'ConditionalExpression', changes: [{ file: '/f.js', original, splices }] } as any
  const { variant, sites } = placeProbes([mutation])
  expect(run(variant.instrumented['/f.js'], [value, 0]).hits.has(sites.get(mutation)![0].probe!)).toBe(isReached)
})
