import type { ScopeRef } from '@redproof/base'

export function describeScope(steps: ScopeRef['steps'], fileLabel: string): string {
  const parts = steps.map((step) => ('fn' in step ? `\`${step.fn}\`` : `the callback of \`${step.callback}\``))
  return [...parts.reverse(), fileLabel].join(' in ')
}
