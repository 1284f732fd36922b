const comment = String.raw`//.*|/\*[^]*?\*/`
const commentHere = new RegExp(comment, 'y')
const blanksHere = new RegExp(String.raw`(?:\s+|${comment})*`, 'y')

/** The offset of the next token. */
export function skipBlanks(source: string, from: number): number {
  blanksHere.lastIndex = from
  blanksHere.test(source)
  return blanksHere.lastIndex
}

/** Finds a token between two nodes, where there can be comments and punctuation but no strings. */
export function findToken(source: string, from: number, token: string): number {
  for (let at = from; at < source.length; at++) {
    commentHere.lastIndex = at
    if (commentHere.test(source)) at = commentHere.lastIndex - 1
    else if (source.startsWith(token, at)) return at
  }
  throw new Error(`No "${token}" after offset ${from}`)
}

/** Two characters that would read as one word, operator or comment mark. */
const fused = /^(?:[\p{ID_Continue}$/][\p{ID_Continue}$]|\+\+|--|\/\/|\/\*|<[!</]|>>)$/u

/** What must stand between two pieces of code to keep their tokens apart. */
export function gapBetween(last = '', first = ''): string {
  return fused.test(last + first) ? ' ' : ''
}

export function joinTokens(...pieces: string[]): string {
  return pieces.reduce((code, piece, at) => code + gapBetween(pieces[at - 1]?.at(-1), piece[0]) + piece, '')
}
