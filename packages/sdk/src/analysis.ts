import { distFile, requireLazily } from '@redproof/base'
import type { Analysis } from '@redproof/analysis'

export function analysis(): Analysis {
  return requireLazily(distFile('analysis.cjs'))
}
