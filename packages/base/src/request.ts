/**
 * `1` asks for `--mutate`. The launchers and the `.npmrc` preload set it to a JSON array of the flags
 * that they took off the command line.
 */
export const mutateVariable = 'REDPROOF_MUTATE'

export function mutateRequested(): boolean {
  // A plain run may be in a browser, which has no `process`.
  return !/^(0|false|no|off|)$/i.test(globalThis.process?.env[mutateVariable]?.trim() ?? '')
}

export function isMutateFlag(argument: string): boolean {
  return /^--mutate($|[.=])/.test(argument)
}
