import type * as Diagnosis from '../entries/load-diagnosis.cjs.ts'
import { distFile, requireLazily } from '@redproof/base'

/** The part of `load` that needs Babel. A load whose names and stubs are plainly right never asks for it. */
export function diagnosis(): typeof Diagnosis {
  return requireLazily(distFile('load-diagnosis.cjs'))
}
