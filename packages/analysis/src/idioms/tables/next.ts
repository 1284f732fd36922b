import { rows, type Table } from '../table.ts'

export const next: Table[] = [
  {
    from: ['next/navigation', 'next-intl/navigation'],
    neverReturns: rows('redirect permanentRedirect notFound forbidden unauthorized'),
  },
  {
    from: ['next/server'],
    keepsAlive: rows('after unstable_after waitUntil'),
    sync: rows('NextResponse.json NextResponse.redirect'),
    responds: rows('NextResponse NextResponse.*'),
    failures: rows('NextResponse.error'),
  },
  { from: ['next/cache'], sync: rows('revalidatePath revalidateTag'), handsBack: rows('unstable_cache') },
  { from: ['@vercel/functions', 'cloudflare:workers'], keepsAlive: rows('waitUntil') },
]
