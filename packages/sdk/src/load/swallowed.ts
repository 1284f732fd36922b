import { projectRoot, relativePath } from '@redproof/base'
import type { Node } from '@redproof/syntax'
import { parsed } from './imports.ts'

/** An earlier way out of such a catch is for errors of some known kind. */
function rethrows({ param, body }: Extract<Node, { type: 'CatchClause' }>): boolean {
  const last = body.body.at(-1)
  const thrown = last?.type === 'ThrowStatement' ? last.argument : undefined
  return thrown?.type === 'Identifier' && param?.type === 'Identifier' && thrown.name === param.name
}

/** The first `catch` of these files that an error with this stack would not get past, as `path:line`. */
export function whereSwallowed(stack: string, files: readonly string[]): string | undefined {
  const frames = stack
    .replaceAll('\\', '/')
    .split('\n')
    .filter((line) => /^\s+at /.test(line))
  for (const frame of frames) {
    const [, place, line] = /^(.*):(\d+):\d+\)?$/.exec(frame) ?? []
    const file = files.find((one) => place?.endsWith(one.replaceAll('\\', '/')))
    const isAround = ({ loc }: Node) => loc!.start.line <= Number(line) && Number(line) <= loc!.end.line
    const around =
      (file &&
        parsed(file)
          ?.nodes('TryStatement')
          .filter(({ block }) => isAround(block))) ||
      []
    const swallowing = around.findLast(({ handler }) => handler && !rethrows(handler))
    if (swallowing) return `${relativePath(file!, projectRoot())}:${swallowing.handler!.loc!.start.line}`
  }
  return undefined
}
