import type * as Diagnosis from '../entries/load-diagnosis.cjs.ts'
import type * as NodeLoader from '../entries/load-node.cjs.ts'
import { distFile, requireLazily } from '@redproof/base'

/** The part of `load` that reads sources with Babel. A load with no `real`, and no mistake, never asks for it. */
export function diagnosis(): typeof Diagnosis {
  return requireLazily(distFile('load-diagnosis.cjs'))
}

/** The part that evaluates modules where no runner does: in a plain script, and for `require` in Vitest. */
export function nodeLoader(): typeof NodeLoader {
  return requireLazily(distFile('load-node.cjs'))
}
