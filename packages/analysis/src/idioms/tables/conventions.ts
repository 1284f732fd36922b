import { rows, type Table } from '../table.ts'

/** What frameworks hand to a handler, where no import says what it is. */
export const conventions: Table[] = [
  {
    from: 'handed-in',
    awaits: rows(
      '$transaction transaction withTransaction runTransaction db.batch sql.begin startSpan startActiveSpan step.run runExclusive',
    ),
    neverReturns: rows('ctx.throw'),
    asserts: rows('ctx.assert'),
    keepsAlive: rows('waitUntil'),
    failures: rows('c.notFound'),
    sync: rows('constructEvent safeParse'),
    givesObject: rows('safeParse safeParseAsync findMany auth.getUser auth.getSession'),
    makesError: rows('t $t __ translate formatMessage httpErrors.*'),
  },
  { from: 'anywhere', logs: rows('console.* logger.* log.* log logError debug captureException captureMessage') },
  { from: 'anywhere', failures: ['{ error }', '{ errors }', '{ ok: false }', '{ success: false }'] },
]
