/** Loads what a run of given mutations will need, while its process has nothing else to do. */
export function preloadRun(): Promise<unknown> {
  return Promise.all([
    import('./run.ts'),
    import('./mutants.ts'),
    import('./automatic.ts'),
    import('../plan/code-validity.ts'),
  ])
}
