import { requireLazily } from '@redproof/base'

// Through `require`, which spares Node its scan of a CommonJS module for named exports.
export const colors = requireLazily<typeof import('picocolors')>('picocolors')

/** A line of a summary, aligned with those of Vitest's. */
export const row = (label: string, text: string) => `${colors.dim(label.padStart(11))}  ${text}`
