import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readShellLine } from '../src/confine/shell-line.ts'

test('the words of a line are those that a shell gives the program', () => {
  const env = { HOME: '/home/me', ONE: 'one', TWO: 'a b' }
  const piece = fc.constantFrom(
    'a',
    '/',
    '.',
    'é',
    "'b ;c'",
    "'$ONE'",
    '"d >e"',
    '"$TWO"',
    '${ONE}',
    '${TWO}',
    '${NONE}',
    '\\ ',
    '\\;',
    '"\\""',
  )
  const word = fc
    .tuple(fc.constantFrom('x', '~/'), fc.array(piece, { maxLength: 4 }))
    .map((parts) => parts.flat().join(''))
  const lines = fc
    .sample(fc.array(word, { minLength: 1, maxLength: 4 }), { seed: 1, numRuns: 500 })
    .map((words) => `printf '%s|' ${words.join(' ')}`)
  const printed = execFileSync('/bin/sh', { input: lines.join('; echo\n'), env, encoding: 'utf8' })
  const read = lines.map((line) =>
    readShellLine(line, env)[0]!
      .words.slice(2)
      .map(({ text }) => `${text}|`)
      .join(''),
  )
  expect(read).toEqual(printed.split('\n'))
})
