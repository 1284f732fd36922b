import { describe, expect, test } from 'vitest'
import { codeProblem } from '../../engine/src/plan/code-validity.ts'
import { queries } from './cases/queries.ts'
import { outcomeOf, handlerOf, mutantsOf } from './support.ts'

function expectBroken(rule: string, builder: string, text: string, args: unknown[], code: string, steps?: object[]) {
  expect(outcomeOf(rule, text, args, steps)).toBe(true)
  const mutants = mutantsOf(builder, text, args, steps)
  expect(mutants).not.toEqual([])
  for (const mutant of mutants) {
    const change = { file: 'route.ts', original: text, splices: [{ start: 0, end: text.length, text: mutant }] }
    expect(codeProblem(change), mutant).toBeUndefined()
    expect(String(outcomeOf(rule, mutant, args, steps)), mutant).toMatch(new RegExp(code))
  }
}

describe.each(Object.entries(queries))('filteredBy and dropFilter with %s', (_, [callee, filtered, unfiltered]) => {
  const args = [callee, 'teamId', {}]
  test.each(filtered)('holds: %s', (body) =>
    expectBroken('filteredBy', 'dropFilter', handlerOf(body), args, 'unfiltered|unknown-query'),
  )
  test.each(unfiltered)('fails: %s', (body) =>
    expect(outcomeOf('filteredBy', handlerOf(body), args)).toMatch(/unfiltered|unknown-query/),
  )
})

test.each([
  [true, 'team.id', {}, '{ team: { id } }'],
  [true, 'teamId || ownerId', {}, '{ ownerId }'],
  [true, 'teamId', { equals: 'session.teamId' }, '{ teamId: req.session.teamId }'],
  ['unfiltered', 'teamId', { equals: 'session.teamId' }, '{ teamId: req.body.teamId }'],
])('%s for the column %s with %j: %s', (code, column, options, where) => {
  const text = handlerOf(`await prisma.post.findMany({ where: ${where} })`)
  expect(outcomeOf('filteredBy', text, ['findMany', column, options])).toBe(code)
})

test.each([
  ['prisma.*', {}],
  ['eval || delete', {}],
  ["from('posts').delete*", {}],
  ['db.insert(users)', { containing: ['force: true', 'process.env.KEY'] }],
])('addCall breaks neverCalled: %s', (callee, options) => {
  const text = "export const handler = async () => ({})\nexport class Posts { list() { 'use strict'; return 1 } }\n"
  for (const steps of [[], [{ fn: 'handler' }], [{ fn: 'Posts' }]])
    expectBroken('neverCalled', 'addCall', text, [callee, options], 'forbidden-call', steps)
})

test.each([
  ['unfiltered', "import { getRepository } from 'typeorm'\nconst posts = getRepository(Post)"],
  [true, "import { model } from 'mongoose'\nconst posts = model('Post')"],
])('%s: find({ teamId }) after %s', (outcome, before) => {
  expect(outcomeOf('filteredBy', handlerOf('await posts.find({ teamId })', before), ['find', 'teamId', {}])).toBe(
    outcome,
  )
})

const find = 'prisma.post.findMany({ where: { teamId } })'
test.each([
  [true, 'getUser().teamId', `const user = await getUser(), { teamId } = user; ${find}`],
  [
    true,
    { resultOf: 'getTeamId' },
    `const list = ({ teamId }) => ${find}; const teamId = await getTeamId(); list({ req, teamId })`,
  ],
  [true, 'req.user.teamId', `const list = (teamId) => ${find}; list(Number(req.user.teamId))`],
  ['unfiltered', 'user.teamId', `const user = JSON.parse(req.body), { teamId } = user; ${find}`],
  ['unfiltered', 'getUser().teamId', `const { teamId } = (await getUser()).request; ${find}`],
  [
    'unfiltered',
    'getUser().teamId',
    `const user = await getUser(); user.teamId = req.id; const { teamId } = user; ${find}`,
  ],
  ['unfiltered', 'getUser().teamId', `const { teamId = req.id } = await getUser(); ${find}`],
  ['unfiltered', 'teamId', `const list = ({ teamId }) => ${find}; list({ teamId: req.body.id })`],
  ['unfiltered', 'req.teamId', `const list = (teamId) => { teamId = req.other; return ${find} }; list(req.teamId)`],
  ['unfiltered', 'teamId', `req.ids.map((teamId) => ${find})`],
])('%s: equals %j in %s', (outcome, equals, body) => {
  expect(outcomeOf('filteredBy', handlerOf(body), ['findMany', 'teamId', { equals }])).toBe(outcome)
})
