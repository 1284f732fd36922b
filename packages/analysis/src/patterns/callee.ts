// How a callee pattern matches a chain of names. It has no use for a syntax tree, so that the recorder can share it.

/** What `*` becomes, so that a pattern parses as code. At the end of a name, it makes that a prefix. */
export const anyNames = '$any$'

interface Named {
  name: string
}

export function nameMatches(wanted: string, name: string): boolean {
  return wanted === name || (wanted.endsWith(anyNames) && name.startsWith(wanted.slice(0, -anyNames.length)))
}

/** Whether the wanted arguments are among the given ones, in their order. */
export function argumentsMatch<Wanted, Given>(
  wanted: readonly Wanted[],
  given: readonly Given[],
  matches: (wanted: Wanted, given: Given) => boolean,
): boolean {
  let next = 0
  return wanted.every((one) => (next = 1 + given.findIndex((other, at) => at >= next && matches(one, other))) > 0)
}

/** Whether the wanted names end at `chain[end]`. Other calls of a builder chain may lie between two that are called. */
export function chainMatches<Wanted extends Named, Given extends Named>(
  wanted: readonly Wanted[],
  chain: readonly Given[],
  end: number,
  matches: (wanted: Wanted, given: Given) => boolean,
  isCalled: (link: Wanted | Given) => unknown,
): boolean {
  const from = (wantedAt: number, at: number): boolean => {
    const [want, link] = [wanted[wantedAt], chain[at]]
    if (!want || !link) return !want
    if (matches(want, link) && from(wantedAt - 1, at - 1)) return true
    const maySkip = want.name === anyNames || (isCalled(want) && isCalled(link) && wantedAt < wanted.length - 1)
    return Boolean(maySkip) && from(wantedAt, at - 1)
  }
  return from(wanted.length - 1, end)
}

const token = /(['"`])(?:\\.|(?!\1).)*\1|\|\||[([{]|[)\]}]/g

/** The patterns that `anyOf` joined with `||`. */
export function splitAlternatives(pattern: string): string[] {
  if (typeof pattern !== 'string' || !pattern.includes('||')) return [pattern]
  const parts = []
  let [depth, start] = [0, 0]
  for (const { 0: text, index } of pattern.matchAll(token)) {
    if ('([{'.includes(text)) depth++
    else if (')]}'.includes(text)) depth--
    else if (text === '||' && depth === 0) {
      parts.push(pattern.slice(start, index).trim())
      start = index + text.length
    }
  }
  return [...parts, pattern.slice(start).trim()]
}
