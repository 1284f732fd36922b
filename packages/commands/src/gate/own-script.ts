import { realpathSync } from 'node:fs'
import path from 'node:path'
import { isFile, isInside, readManifest } from '@redproof/base'
import { simpleCommands } from '@redproof/base/process'

const interpreter = /^(node|tsx|ts-node|jiti|bun|deno|python[\d.]*|(ba|da|z)?sh|ruby|perl|php|pwsh|source|\.)(\.exe)?$/
const takesValue = /^(-r|--require|--import|--loader|--env-file|-W|-X|-o)$/
const takesCode = /^(-[a-z]*c|-e|-p|--eval|--print)$/
const prefix = /^(\w+=|(env|exec|time|nice|command|!)$)/

/** The script that the gate runs, if it lies inside the target: damaging it would test nothing but the script. */
export function scriptInside(target: string, command: string, workdir: string, depth = 0): string | undefined {
  let cwd = workdir
  const resolve = (word: string) =>
    path.resolve(
      cwd,
      word.replaceAll('{target}', () => target),
    )
  for (const all of simpleCommands(command)) {
    const words = all.slice(
      Math.max(
        0,
        all.findIndex((word) => !prefix.test(word)),
      ),
    )
    if (words[0] === 'cd' && words[1]) cwd = resolve(words[1])
    const { scripts, line } = whatRuns(words, cwd)
    const inside = scripts.map(resolve).find((file) => isFile(file) && isInside(realpathSync.native(file), target))
    const found = inside ?? (line && depth < 5 ? scriptInside(target, line, cwd, depth + 1) : undefined)
    if (found) return found
  }
  return undefined
}

function whatRuns(words: string[], cwd: string): { scripts: string[]; line?: string } {
  const [program = ''] = words
  const scripts = /[\\/]/.test(program) ? [program] : []
  if (/^(npm|pnpm|yarn)$/.test(program)) {
    const name = words.slice(1).find((word) => !/^(-|run(-script)?$)/.test(word)) ?? ''
    const line = readManifest(cwd)?.scripts?.[name]
    if (typeof line === 'string') return { scripts, line }
  }
  const start = words.findIndex((word) => interpreter.test(path.basename(word)) && (word !== '.' || word === program))
  for (let at = start + 1; start !== -1 && at < words.length; at++) {
    const [word, next = ''] = [words[at]!, words[at + 1]]
    if (word === '-m') return { scripts: [...scripts, `${next.replaceAll('.', '/')}.py`] }
    if (words[start]!.endsWith('sh') ? word.match(/^-[a-z]*c$/) : takesCode.test(word)) {
      return { scripts, line: words[start]!.endsWith('sh') ? next : undefined }
    }
    if (takesValue.test(word)) at++
    else if (!word.startsWith('-') && word !== 'run') return { scripts: [...scripts, word] }
  }
  return { scripts }
}
