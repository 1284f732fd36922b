import { rows, type Table } from '../table.ts'

/** JavaScript, the web and Node. */
export const platform: Table[] = [
  {
    from: 'globals',
    neverReturns: rows('process.exit Deno.exit'),
    failures: rows('Response.error'),
    sync: rows(
      'JSON.parse JSON.stringify Object.hasOwn Array.isArray Number.isFinite Number.isInteger Number.isNaN isNaN isFinite Boolean URL.canParse Response.json Response.redirect console.*',
    ),
    givesObject: rows('fetch'),
  },
  { from: ['node:process', 'process'], neverReturns: rows('exit') },
  { from: ['node:async_hooks', 'async_hooks'], awaits: rows('run') },
  { from: ['node:crypto', 'crypto'], sync: rows('timingSafeEqual'), verifies: rows('timingSafeEqual') },
  {
    from: ['node:path', 'path', 'node:net', 'net', 'node:util', 'util'],
    sync: rows('isAbsolute relative resolve normalize isIP isDeepStrictEqual'),
  },
  { from: ['node:http2', 'http2'], statuses: rows('constants.*') },
]
