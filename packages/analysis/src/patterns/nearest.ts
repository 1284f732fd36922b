const mostShown = 5

function pairsOf(text: string): Set<string> {
  const lower = text.toLowerCase()
  return new Set(Array.from(lower, (_, at) => lower.slice(at, at + 2)))
}

/** The few names that share most letter pairs with the wanted one, closest first and in backticks. */
export function nearest(wanted: string, names: Iterable<string>): string[] {
  const wantedPairs = pairsOf(wanted)
  const scored = [...new Set(names)].map((name) => {
    const pairs = pairsOf(name)
    return { name, score: [...pairs].filter((pair) => wantedPairs.has(pair)).length / (pairs.size + wantedPairs.size) }
  })
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, mostShown)
    .map(({ name }) => `\`${name}\``)
}
