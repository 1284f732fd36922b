const freshForMs = 15 * 60_000

function isStale(paidAt: number, now: number): boolean {
  return !Number.isFinite(paidAt) || now - paidAt > freshForMs
}

/** Where the payment provider sends the buyer back to. An old link must not show a success again. */
export function GET(request: Request): Response {
  const paidAt = Number(new URL(request.url).searchParams.get('paid_at') ?? Number.NaN)
  return Response.redirect(new URL(isStale(paidAt, Date.now()) ? '/orders' : '/thank-you', request.url), 303)
}
