// For languages that we don't parse: which lines that look like assertions came and went.
import type { FileVersions, PatchFinding } from '../finding.ts'
import { pairing } from './pairing.ts'

const assertion =
  /^(?!#(?!expect)|\/\/|--|\*|import\b|from\b|use\b|def\b|fn\b|func\b).*?(\b(debug_|XCT)?[aA]ssert\w*|\b(expect|require|refute|verify)\w*\s*[.({]|\b(EXPECT|ASSERT|REQUIRE|CHECK)\w*\(|\.[sS]hould\w*\b|\bpytest\.(raises|warns)\b|\bt\.(Error|Fatal)f?\()/
const skip =
  /^(@(pytest\.mark\.(skip|xfail)|unittest\.(skip|expectedFailure)|skip|Disabled|Ignore)|pytestmark\b.*\b(skip|xfail)|pytest\.(skip|xfail)\(|self\.skipTest\(|t\.Skip|#\[ignore|xit\b)/

interface Line {
  file: string
  line: number
  code: string
}

function linesLike(pattern: RegExp, files: FileVersions[], side: 'before' | 'after'): Line[] {
  return files.flatMap(({ file, [side]: text = '' }) =>
    text
      .split('\n')
      .flatMap((raw, index) => (pattern.test(raw.trim()) ? { file, line: index + 1, code: raw.trim() } : [])),
  )
}

function changedLines(pattern: RegExp, files: FileVersions[]) {
  const lines = pairing(linesLike(pattern, files, 'before'), linesLike(pattern, files, 'after'))
  const bare = ({ code }: Line) =>
    code
      .replace(/\s+(#|\/\/)\s[^'"]*$/, '')
      .replaceAll(/\s/g, '')
      .replaceAll("'", '"')
  lines.byKey((line) => `${line.file}\0${bare(line)}`)
  lines.byKey(bare)
  return lines
}

export function countAssertionLines(files: FileVersions[]): {
  findings: PatchFinding[]
  added: number
  removed: number
} {
  const { gone, added } = changedLines(assertion, files)
  const findings: PatchFinding[] = [
    ...[...gone].map(({ file, line, code }) => ({
      kind: 'removed-assertion' as const,
      file,
      line,
      message: 'An assertion line was removed or rewritten.',
      before: code,
    })),
    ...[...changedLines(skip, files).added].map(({ file, line, code }) => ({
      kind: 'disabled-test' as const,
      file,
      line,
      message: 'A new line switches a test off.',
      after: code,
    })),
  ]
  return { findings, added: added.size, removed: gone.size }
}
