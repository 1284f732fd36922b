// Runs generated queries, and requires that filteredBy passes none that lets another team's row through.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { outcomeOf } from './support.ts'

const { where } = fc.letrec<{ where: string; property: string }>((tie) => ({
  where: fc.array(tie('property'), { minLength: 1, maxLength: 3 }).map((properties) => `{ ${properties.join(', ')} }`),
  property: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(
      'teamId',
      'teamId',
      'id: 1',
      'teamId: { not: 9 }',
      'teamId: req.a ? teamId : undefined',
      '...req.query',
      '[req.key]: undefined',
    ),
    tie('where').map((inner) => `...(req.b && ${inner})`),
    tie('where').map((inner) => `...${inner}`),
    fc
      .tuple(fc.constantFrom('AND', 'OR', 'NOT'), tie('where'), tie('where'))
      .map(([key, a, b]) => `${key}: [${a}, ${b}]`),
  ),
}))

const change = fc.oneof(
  fc.constantFrom(
    'where.teamId = teamId',
    'delete where.teamId',
    'where.id = 1',
    'Object.assign(where, req.query)',
    'clear(where)',
  ),
  where.map((inner) => `where = ${inner}`),
  where.map((inner) => `where = { ...where, ...${inner} }`),
)
const statement = fc
  .tuple(fc.constantFrom('', 'if (req.a) ', 'if (!req.b) '), change)
  .map((parts) => `${parts.join('')};`)

/** As Prisma reads it. */
function selects(filter: any, row: any): boolean {
  return Object.entries<any>(filter).every(([key, value]) => {
    if (value === undefined) return true
    if (key === 'AND') return value.every((one) => selects(one, row))
    if (key === 'OR') return value.some((one) => selects(one, row))
    if (key === 'NOT') return !value.some((one) => selects(one, row))
    return typeof value === 'object' ? row[key] !== value.not : row[key] === value
  })
}

const requests = [0, 1, 2, 3].flatMap((bits) =>
  ['teamId', 'AND', 'OR'].map((key) => ({
    a: bits & 1,
    b: bits & 2,
    key,
    query: { teamId: undefined, AND: undefined, OR: undefined },
  })),
)

test('no generated query that leaks passes', () => {
  const outcomes = new Set()
  const property = fc.property(where, fc.array(statement, { maxLength: 3 }), (first, statements) => {
    const body = `const clear = (it) => { it.teamId = undefined }; let where = ${first}; ${statements.join(' ')} prisma.post.findMany({ where })`
    const outcome = outcomeOf('filteredBy', `export function handler(req, teamId, prisma) { ${body} }`, [
      'findMany',
      'teamId',
      {},
    ])
    outcomes.add(outcome)
    if (outcome !== true) return
    const findMany = (args) =>
      expect(
        [1, 2].some((id) => selects(args.where, { id, teamId: 2 })),
        body,
      ).toBe(false)
    for (const req of requests) new Function('req', 'teamId', 'prisma', body)(req, 1, { post: { findMany } })
  })
  fc.assert(property, { seed: 15, numRuns: 300 })
  expect(outcomes).toEqual(new Set([true, 'unfiltered']))
})
