import { createRecent } from '@redproof/base'
import { type Import, scanImports } from '@redproof/syntax'

// Each trial loads the same modules again.
const recent = createRecent<Import[]>(1000)

/** What a module's `import` and `require` load. Compiled code is plain JavaScript, whatever its file's name. */
export function importsOf(code: string, file = 'compiled.js'): Import[] {
  return recent(code, () => {
    try {
      return scanImports(code, file).filter(({ kind }) => kind === 'static' || kind === 'dynamic' || kind === 'require')
    } catch {
      return [{ kind: 'dynamic', specifier: undefined, names: [] }]
    }
  })
}
