import { RedproofError, type RunnerName } from '@redproof/base'

/** The script with the runner's own name, through which `pnpm vitest --mutate` reaches the launcher. */
export function launcherScript(runner: RunnerName, scripts: Record<string, string> = {}): string {
  // Flags are appended to a script, so only its last command gets them.
  const start = '(^|&&\\s*|;\\s*)'
  const prefix = '((?:(?:cross-env|npx|\\w+=(?:"[^"]*"|\'[^\']*\'|\\S*))\\s+)*)'
  const byName = new RegExp(`${start}${prefix}${runner}(?=(\\s[^;&|]*)?$)`)
  const byPath = new RegExp(
    `(node_modules/)(\\.bin/${runner}|jest/bin/jest(\\.js)?|vitest/vitest\\.mjs)(?=(\\s[^;&|]*)?$)`,
  )
  const launched = (script: string) =>
    script.replace(byName, `$1$2redproof ${runner}`).replace(byPath, `$1redproof/dist/cli.js ${runner}`)
  const launcher = new RegExp(`\\bredproof(/dist/cli\\.js)? ${runner}\\b`)

  const own = scripts[runner]
  if (own !== undefined) {
    if (!launcher.test(launched(own)))
      throw new RedproofError('needs-hand-edit', `the script "${runner}" does something else`)
    return launched(own)
  }
  // Jest runs ES modules only under a flag of Node's, which the new script must then pass too.
  const flagged = Object.values(scripts).find((script) => script.includes('--experimental-vm-modules'))
  const model = launched(flagged ?? '')
  const match = launcher.exec(model)
  return match ? model.slice(0, match.index + match[0].length).replace(/.*(&&|;)\s*/, '') : `redproof ${runner}`
}
