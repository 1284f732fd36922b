// Apart from the runner, which Jest may put through the project's Babel. That would turn `import()` into `require`.
import { pathToFileURL } from 'node:url'
import { distFile } from '@redproof/base'

export function importMain(): Promise<typeof import('./jest-main.ts')> {
  return import(pathToFileURL(distFile('jest-main.js')).href)
}
