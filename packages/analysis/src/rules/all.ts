import { alwaysCalled } from './always-called.ts'
import { everyCatchCalls } from './every-catch-calls.ts'
import { guardedBy } from './guarded-by.ts'
import { isAwaited } from './is-awaited.ts'
import { isCalled, neverCalled } from './is-called.ts'
import { notCaughtAndSwallowed } from './not-swallowed.ts'
import { onlyWhen } from './only-when.ts'
import { orderedCalls } from './ordered-calls.ts'
import { resultChecked } from './result-checked.ts'

export const rules = {
  alwaysCalled,
  everyCatchCalls,
  guardedBy,
  isAwaited,
  isCalled,
  neverCalled,
  notCaughtAndSwallowed,
  onlyWhen,
  orderedCalls,
  resultChecked,
}
