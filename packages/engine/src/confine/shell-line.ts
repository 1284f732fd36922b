// Reads a shell line far enough to tell which programs it starts, and what it points them at.

export interface Word {
  text: string
  /** Where its first unquoted wildcard is, if it has one. */
  wildcardAt?: number
}

export interface SimpleCommand {
  /** What `NAME=value` in front of it sets. */
  assigned: Record<string, string>
  words: Word[]
  /** The targets of `>` and `>>`. */
  outputs: string[]
  /** The sources of `<`. */
  inputs: string[]
}

const isWindows = process.platform === 'win32'
const escaped = isWindows ? String.raw`\^[^]` : String.raw`\\[^]`
const token = new RegExp(
  String.raw`#.*|\d*[<>]&[\d-]+|(?<redirect>\d*(?:>[>|]?|<))|(?<separator>\$\(|[;&|()\n\x60])|` +
    String.raw`(?<word>(?:${escaped}|'[^']*'|"(?:${escaped}|[^"])*"|\$(?!\()|[^\s;&|()<>$\x60])+)`,
  'g',
)
const piece = new RegExp(String.raw`(?<literal>${escaped}|'[^']*')|"(?<quoted>(?:${escaped}|[^"])*)"|[^'"\\^]+|.`, 'g')
const variable = isWindows ? /%(\w+)%/g : /\$(?:\{(\w+)(?::?[-=]([^{}]*))?\}|(\d|\w+))/g
const keyword = /^([!{}]|if|then|elif|else|fi|while|until|do|done|exec|command|time|export|local|readonly)$/

/** An unquoted variable with spaces in it gives several words. */
function expand(word: string, variables: NodeJS.ProcessEnv, splits: boolean): Word[] {
  const fill = (text: string): string =>
    text.replace(variable, (_, braced, fallback, bare) =>
      isWindows ? (variables[braced] ?? '') : variables[braced ?? bare] || fill(fallback ?? ''),
    )
  const words: Word[] = [{ text: '' }]
  for (const { 0: text, index, groups } of word.matchAll(piece)) {
    const { literal, quoted } = groups!
    if (literal) words.at(-1)!.text += literal.startsWith("'") ? literal.slice(1, -1) : literal.slice(1)
    else if (quoted !== undefined)
      words.at(-1)!.text += isWindows ? fill(quoted) : fill(quoted).replace(/\\(["\\])/g, '$1')
    else {
      const filled = fill(index === 0 ? text.replace(/^~(?=\/|$)/, '${HOME}') : text)
      for (const [at, part] of (splits ? filled.split(/\s+/) : [filled]).entries()) {
        if (at > 0) words.push({ text: '' })
        const last = words.at(-1)!
        const wildcard = part.search(/[*?[{]/)
        if (wildcard >= 0) last.wildcardAt ??= last.text.length + wildcard
        last.text += part
      }
    }
  }
  return words
}

export function readShellLine(line: string, env: NodeJS.ProcessEnv): SimpleCommand[] {
  const variables = { ...env }
  const blank = (): SimpleCommand => ({ assigned: {}, words: [], outputs: [], inputs: [] })
  const commands = [blank()]
  let redirected: string[] | undefined
  for (const { groups } of line.matchAll(token)) {
    const { redirect, separator, word } = groups!
    const command = commands.at(-1)!
    if (redirect) redirected = redirect.endsWith('<') ? command.inputs : command.outputs
    if (separator) {
      if (command.words.length === 0) Object.assign(variables, command.assigned)
      // A subshell's `cd` ends with it, so its brackets are given as commands.
      if (/[()]/.test(separator)) commands.push({ ...blank(), words: [{ text: separator.at(-1)! }] })
      commands.push(blank())
    }
    if (!word) continue
    const name = command.words.length === 0 ? /^(\w+)=/.exec(word)?.[1] : undefined
    if (redirected) redirected.push(expand(word, variables, false)[0]!.text)
    else if (name) command.assigned[name] = expand(word.slice(name.length + 1), variables, false)[0]!.text
    else if (command.words.length > 0 || !keyword.test(word)) command.words.push(...expand(word, variables, true))
    redirected = undefined
  }
  return commands
}
