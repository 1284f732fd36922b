import { createHmac, timingSafeEqual } from 'node:crypto'

const secret = process.env.APP_SECRET
if (!secret) throw new Error('APP_SECRET is not set')

export function isSigned(text: string, signature: string): boolean {
  const expected = Buffer.from(createHmac('sha256', secret!).update(text).digest('hex'))
  return signature.length === expected.length && timingSafeEqual(Buffer.from(signature), expected)
}

/** The user of an `Authorization: <id>.<signature>` header. */
export async function currentUser(request: Request): Promise<{ id: string } | undefined> {
  const [id = '', signature = ''] = request.headers.get('authorization')?.split('.') ?? []
  return isSigned(id, signature) ? { id } : undefined
}
