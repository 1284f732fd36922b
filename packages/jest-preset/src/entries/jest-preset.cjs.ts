import { ownOptions, sequencerFile } from '../config.ts'

export function preset(): object {
  return { ...ownOptions(), testSequencer: sequencerFile() }
}
