import { rows, type Table } from '../table.ts'

/** What `@fastify/sensible` adds to a reply. */
const errors = rows(
  'badRequest unauthorized paymentRequired forbidden notFound conflict gone unprocessableEntity tooManyRequests internalServerError serviceUnavailable',
)

export const fastify: Table[] = [{ from: 'handed-in', failures: errors.map((name) => `reply.${name}`) }]
