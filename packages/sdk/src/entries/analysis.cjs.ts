import type { ScopeRef } from '../edits/types.ts'
import { projectRoot } from '../host.ts'
import { relativePath } from '../paths.ts'
import type { Range } from '../position.ts'
import { resolveScope } from '../scopes/resolve.ts'
import { openFile } from '../syntax/file.ts'
import { rangeOf } from '../syntax/nodes.ts'

export function rangeOfScope(scope: ScopeRef, text: string): Range {
  if (scope.steps.length === 0) return { start: 0, end: text.length }
  return rangeOf(resolveScope(openFile(scope.file, text), scope, relativePath(scope.file, projectRoot())).node)
}
