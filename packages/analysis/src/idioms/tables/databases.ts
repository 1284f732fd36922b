import { rows, type Table } from '../table.ts'

export const databases: Table[] = [
  {
    from: ['@prisma/client'],
    awaits: rows('$transaction'),
    givesObject: rows('findMany updateMany deleteMany'),
  },
  { from: ['drizzle-orm'], awaits: rows('transaction batch'), givesObject: rows('findMany select') },
  { from: ['kysely'], awaits: rows('transaction().execute connection().execute'), givesObject: rows('execute') },
  { from: ['knex', 'typeorm', 'sequelize', 'objection', 'mongoose'], awaits: rows('transaction') },
  { from: ['mongodb', 'mongoose'], awaits: rows('withTransaction') },
  { from: ['@mikro-orm'], awaits: rows('transactional') },
  { from: ['postgres'], awaits: rows('begin') },
  { from: ['firebase', 'firebase-admin', '@google-cloud/firestore'], awaits: rows('runTransaction') },
  { from: ['@supabase'], givesObject: rows('getUser getSession getClaims from rpc') },
  // The helper that Supabase's SvelteKit guide puts in `locals`.
  { from: 'handed-in', givesObject: rows('safeGetSession') },
]
