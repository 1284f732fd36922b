import type { SourceFile } from '@redproof/syntax'

/** The code that a question can see. */
export type LinkedFiles = SourceFile
