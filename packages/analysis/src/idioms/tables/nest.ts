import { rows, type Table } from '../table.ts'

export const nest: Table[] = [
  {
    from: ['@nestjs/common'],
    statuses: rows('HttpStatus.*'),
    sendsResult: rows('Get Post Put Patch Delete All'),
    responds: rows('HttpException'),
  },
  { from: ['@nestjs/throttler'], skipsGuards: rows('SkipThrottle') },
  { from: ['nest-keycloak-connect'], skipsGuards: rows('Public Unprotected') },
  { from: ['@thallesp/nestjs-better-auth'], skipsGuards: rows('AllowAnonymous OptionalAuth Public') },
]
