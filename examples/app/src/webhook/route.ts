import { readFile } from 'node:fs/promises'
import { isSigned } from '@/lib/auth'
import { db } from '@/lib/db'

export async function POST(request: Request): Promise<Response> {
  const body = await request.text()
  if (!isSigned(body, request.headers.get('x-signature') ?? '')) return new Response('Bad signature', { status: 400 })

  const { orderId, cents } = JSON.parse(body) as { orderId: string; cents: number }
  const markPaid = await readFile(new URL('mark-paid.sql', import.meta.url), 'utf8')
  try {
    await db.query(markPaid, [orderId, cents])
  } catch (error) {
    console.error(error)
    // A 500 makes the provider deliver the event again.
    return new Response('Not saved', { status: 500 })
  }
  return new Response('Saved')
}
