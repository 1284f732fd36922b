import { readFileSync } from 'node:fs'
import { distFile } from './paths.ts'

export function version(): string {
  return (JSON.parse(readFileSync(distFile('../package.json'), 'utf8')) as { version: string }).version
}
