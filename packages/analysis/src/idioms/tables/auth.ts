import { rows, type Table } from '../table.ts'

export const auth: Table[] = [
  { from: ['jsonwebtoken'], sync: rows('verify decode') },
  { from: ['bcrypt', 'bcryptjs'], sync: rows('compareSync hashSync'), verifies: rows('compare compareSync') },
  { from: ['argon2', '@node-rs/argon2', '@node-rs/bcrypt'], verifies: rows('verify') },
  { from: ['bcrypt-ts'], sync: rows('compareSync hashSync'), verifies: rows('compare compareSync') },
  { from: ['svix', 'standardwebhooks'], sync: rows('verify') },
  { from: ['stripe'], sync: rows('constructEvent') },
  { from: ['@clerk'], givesObject: rows('auth getAuth') },
  { from: ['@casl'], sync: rows('can cannot') },
  { from: ['@upstash/ratelimit'], givesObject: rows('limit blockUntilReady') },
  { from: ['@arcjet'], givesObject: rows('protect') },
]
