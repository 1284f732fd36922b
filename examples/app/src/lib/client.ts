import { db } from './db'

export const client = {
  users: {
    update: (id: string, { consent }: { consent: boolean }) =>
      db.query('update users set showcase_consent = $2 where id = $1', [id, consent]),
  },
  audit: {
    append: ({ userId, action }: { userId: string; action: string }) =>
      db.query('insert into audit values ($1, $2)', [userId, action]),
  },
  showcase: {
    unpublish: (id: string) => db.query('delete from showcase where user_id = $1', [id]),
  },
}
