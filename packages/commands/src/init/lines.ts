export function lineBreakOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n'
}

export function appendLines(text: string, lines: string[]): string {
  const lineBreak = lineBreakOf(text)
  const isOpen = !/(^\uFEFF?|\n)$/.test(text)
  return text + (isOpen ? lineBreak : '') + lines.map((line) => line + lineBreak).join('')
}
