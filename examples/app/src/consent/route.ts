import { currentUser } from '@/lib/auth'
import { client } from '@/lib/client'

export async function POST(request: Request): Promise<Response> {
  const user = await currentUser(request)
  if (!user) return Response.json({ error: 'Sign in first' }, { status: 401 })

  const { granted } = (await request.json()) as { granted: boolean }
  const entry = { userId: user.id, action: granted ? 'consent granted' : 'consent revoked' }
  await client.users.update(user.id, { consent: granted })
  await client.audit.append(entry)
  if (!granted) await client.showcase.unpublish(user.id)
  return Response.json({ granted })
}
