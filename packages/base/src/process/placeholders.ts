const token = /\{\w+\}|\$\{\w+\}|\\[^]|\$\(|['"()]/g

/**
 * Puts each value in place of its `{name}`, quoted so that the shell passes it on unchanged, whether the
 * placeholder stands bare, in single quotes or in double quotes.
 */
export function fillPlaceholders(command: string, values: Record<string, string>): string {
  const valueOf = (text: string) => (Object.hasOwn(values, text.slice(1, -1)) ? values[text.slice(1, -1)] : undefined)
  if (process.platform === 'win32') {
    return command.replace(/\{\w+\}/g, (text, at: number) => {
      const isQuoted = command.slice(0, at).split('"').length % 2 === 0
      return valueOf(text) === undefined ? text : isQuoted ? valueOf(text)! : `"${valueOf(text)}"`
    })
  }
  const open: string[] = []
  return command.replace(token, (text) => {
    const quote = open.at(-1)
    if (text.startsWith('{')) return valueOf(text) === undefined ? text : quoteWithin(quote, valueOf(text)!)
    if (quote === "'") {
      // A backslash escapes nothing here.
      if (text.endsWith("'")) open.pop()
    } else if (text === quote || (text === ')' && quote === '(')) open.pop()
    else if (text === '$(') open.push('(')
    else if (quote !== '"' && `'"(`.includes(text)) open.push(text)
    return text
  })
}

function quoteWithin(quote: string | undefined, value: string): string {
  if (quote === '"') return value.replace(/["$`\\]/g, '\\$&')
  const escaped = value.replaceAll("'", `'\\''`)
  return quote === "'" || /^[\w./-]+$/.test(value) ? escaped : `'${escaped}'`
}
