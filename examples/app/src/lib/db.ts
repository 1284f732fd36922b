import { PGlite } from '@electric-sql/pglite'

export const schema = `
  create table if not exists users (id text primary key, showcase_consent boolean not null default false);
  create table if not exists audit (user_id text not null, action text not null);
  create table if not exists showcase (user_id text primary key);
  create table if not exists orders (id text primary key, status text not null default 'pending', paid_cents integer);
`

export const db = await PGlite.create(process.env.DATABASE_DIR)
await db.exec(schema)
