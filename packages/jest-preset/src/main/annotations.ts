// Jest's `github-actions` reporter annotates each failed test. Those that Redproof annotates are kept from it.
import { isOnGithub } from '@redproof/engine/reports'
import { loadedFileOf, requireFrom } from '../internals.ts'
import type { AssertionResult, Test, TestResult } from '../jest-types.ts'

interface Reporters {
  GitHubActionsReporter: { prototype: { generateAnnotations(test: Test, result: TestResult): void } }
}

export const annotatedByUs = new WeakSet<AssertionResult>()

/** Gives a function to call when the run is over, which says how many errors Jest annotated. */
export function shareAnnotations(): () => number {
  if (!isOnGithub()) return () => 0
  const { prototype } = requireFrom<Reporters>(loadedFileOf('@jest/core'), '@jest/reporters').GitHubActionsReporter
  const { generateAnnotations } = prototype
  let count = 0
  prototype.generateAnnotations = function (test, result) {
    const testResults = result.testResults.filter((assertion) => !annotatedByUs.has(assertion))
    count += testResults.flatMap(({ failureMessages }) => failureMessages).length
    generateAnnotations.call(this, test, { ...result, testResults })
  }
  return () => {
    prototype.generateAnnotations = generateAnnotations
    return count
  }
}
