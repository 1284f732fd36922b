import { parseExpression } from '@babel/parser'
import { messageOf, RedproofError } from '@redproof/base'
import type { Node } from '@redproof/syntax'
import { anyNames } from './callee.ts'
import { type Link, linksOf } from './chain.ts'

const parsed = new Map<string, Node>()
const mostCached = 5000
const keyword =
  /^(break|case|catch|class|const|continue|default|delete|do|else|enum|export|extends|finally|for|function|if|in|instanceof|new|return|switch|throw|try|var|while|with)(?=$|[.(])|^(null|true|false|void|typeof)(?=\.|\(\))/

export function parsePattern(pattern: string): Node {
  if (typeof pattern !== 'string' || !pattern.trim()) {
    throw new RedproofError(
      'bad-pattern',
      `A pattern is a string of code, such as 'db.save'. Got ${JSON.stringify(pattern)}.`,
    )
  }
  if (parsed.size > mostCached) parsed.clear()
  if (!parsed.has(pattern)) parsed.set(pattern, parseFresh(pattern))
  return parsed.get(pattern)!
}

export function codeOfPattern(pattern: string): string {
  const code = pattern
    .trim()
    .replace(/^[@.]|;$/g, '')
    .replace(
      /(['"`])(?:\\.|(?!\1).)*\1|(?<=^|[.!]|[|&] ?)\*(?=$|[.(])|(?<=[\w$])\*(?=$|\.(?!\d)|[(),]|\s*[|&]{2})/g,
      (match, quote) => (quote ? match : anyNames),
    )
    // A method may have a name that is a keyword.
    .replace(keyword, `${anyNames}.$&`)
  // `teamId: user.teamId` is a property.
  return /^[\w$]+\s*:/.test(code) ? `{${code}}` : code
}

function parseFresh(pattern: string): Node {
  const attempt = (text: string) => {
    const options = { allowAwaitOutsideFunction: true, allowSuperOutsideMethod: true, errorRecovery: true }
    return parseExpression(text, { ...options, sourceType: 'module', plugins: ['typescript'] })
  }
  try {
    return attempt(codeOfPattern(pattern))
  } catch (error) {
    throw new RedproofError('bad-pattern', `The pattern \`${pattern}\` is not code: ${messageOf(error)}`)
  }
}

export function parseCallee(pattern: string): Link[] {
  const links = linksOf(parsePattern(pattern))
  if (links[0]!.name !== '?') return links
  throw new RedproofError(
    'bad-pattern',
    `The pattern \`${pattern}\` is not a callee. Write one like \`db.save\` or \`db.insert(users)\`.`,
  )
}
