import { analysis } from './analysis.ts'
import { type FileRef, projectRoot, readSource, resolveFile, type ScopeRef } from '@redproof/base'

/** A file, or a part of one. Nothing is read until a test uses it. */
export interface Scope extends ScopeRef {
  /** The text as it is now: under a mutation, with that edit. */
  readonly text: string
  /** One function: `'POST'`, `'Class.method'`, `'postRouter.remove'` or `'default'`. It may be wrapped. */
  fn(name: string): Scope
  /** The function that is passed to a call, such as `"router.delete('/posts/:id')"`. */
  callback(callee: string): Scope
}

export function source(file: FileRef): Scope {
  return scopeAt({ file: resolveFile(file, projectRoot()), steps: [] })
}

export function scopeAt(ref: ScopeRef): Scope {
  const narrow = (step: ScopeRef['steps'][number]) => scopeAt({ file: ref.file, steps: [...ref.steps, step] })
  const text = () => {
    const whole = readSource(ref.file)
    if (ref.steps.length === 0) return whole
    const { start, end } = analysis().rangeOfScope(ref, whole)
    return whole.slice(start, end)
  }
  // Not enumerable, so that a scope is copied and sent as plain data.
  return Object.defineProperties({ ...ref } as Scope, {
    text: { get: text },
    fn: { value: (fn: string) => narrow({ fn }) },
    callback: { value: (callback: string) => narrow({ callback }) },
  })
}
