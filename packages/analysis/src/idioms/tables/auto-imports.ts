import { rows, type Table } from '../table.ts'

/** Names that a framework or a bundler provides with no import. */
export const autoImports: Table[] = [
  {
    from: 'globals',
    awaits: rows('pRetry pTimeout pLimit()() AsyncLocalStorage().run PQueue().add'),
    neverReturns: rows('redirect permanentRedirect notFound forbidden unauthorized'),
    asserts: rows('assert assert.ok invariant'),
    keepsAlive: rows('after'),
    sync: rows('jwt.verify timingSafeEqual revalidatePath revalidateTag'),
    handsBack: rows('cache unstable_cache useCallback'),
    makesError: rows('createError Boom.*'),
    statuses: rows('HttpStatus.* StatusCodes.*'),
    mountsPrefix: rows('app.use router.use'),
  },
]
