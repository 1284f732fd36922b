import { launch } from '../launch.ts'

export function run(args: string[]): Promise<number> {
  return launch('vitest', args)
}
