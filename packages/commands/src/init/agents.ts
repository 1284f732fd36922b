import { RedproofError } from '@redproof/base'
import { appendLines, lineBreakOf } from './lines.ts'

const start = '<!-- redproof:start -->'
const end = '<!-- redproof:end -->'

/** `commands` start the project's runners, each with `--mutate`. */
function instructions(commands: string[]): string[] {
  return [
    start,
    '',
    '## Guards',
    '',
    'A guard is a test that keeps a fixed bug away. Redproof breaks the code on purpose, and fails a guard that stays green.',
    '',
    '- Before you change a file, see what protects it: `npx redproof check --list <file>`.',
    "- With each bug fix, write a test and declare in it the edit that brings the bug back: `mustCatch('<how a user is harmed>', { file, from, to })`, from `redproof`.",
    `- Prove it: ${commands.map((command) => `\`${command}\``).join(' or ')}. Add \`--mutate.auto=<file>:<from>-<to>\` to see what else the tests miss in the lines that you changed.`,
    '- If a mutation survives, tighten the test. If a guard is red with no mutation, fix the source.',
    '- If an automatic mutant survives because it changes no behaviour, put `// redproof-ignore: <why>` above its line.',
    '- When you are done, check that your tests notice your change: `npx redproof patch <base branch>`.',
    '- Never weaken, skip or remove a guard or a `mustCatch` to get a green run.',
    '',
    end,
  ]
}

/** An `AGENTS.md` with Redproof's section, which replaces an earlier one. The rest stays as it is. */
export function addAgentInstructions(text: string, commands: string[]): string {
  const lines = instructions(commands)
  const [from, to] = [text.indexOf(start), text.indexOf(end)]
  if (from === -1 && to === -1) return appendLines(text, /^\uFEFF?$|\n\r?\n$/.test(text) ? lines : ['', ...lines])
  if (from === -1 || to < from) throw new RedproofError('needs-hand-edit', `its ${start} and ${end} are no pair`)
  return text.slice(0, from) + lines.join(lineBreakOf(text)) + text.slice(to + end.length)
}
