import { ownOptions, sequencerFile } from '../config.ts'
import { wrapSearch } from '../search.ts'

export function preset(): object {
  wrapSearch()
  return { ...ownOptions(), testSequencer: sequencerFile() }
}
