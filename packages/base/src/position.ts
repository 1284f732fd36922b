/** Lines and columns both count from 1. */
export interface Position {
  line: number
  column: number
}

export interface FilePosition extends Position {
  file: string
}

/** Offsets into a file's text as it is stored, BOM and CRs included. `end` is exclusive. */
export interface Range {
  start: number
  end: number
}

export function positionAt(text: string, offset: number): Position {
  let line = 1
  let lineStart = text.startsWith('\uFEFF') && offset > 0 ? 1 : 0
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) {
    line++
    lineStart = at + 1
  }
  return { line, column: offset - lineStart + 1 }
}
