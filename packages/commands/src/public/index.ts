export interface Command {
  summary: string
  /** `run` resolves to the exit code: 0, 1 for findings, 2 for "could not judge". */
  load(): Promise<{ run(args: string[]): Promise<number | undefined> }>
}

export const commands: Record<string, Command> = {
  init: { summary: 'set up a project or workspace', load: () => import('../init/command.ts') },
  check: {
    summary: 'find guards that nothing runs or proves, without running a test',
    load: () => import('../check/command.ts'),
  },
  run: {
    summary: 'prove script guards with the mutations of their job files',
    load: () => import('../run/command.ts'),
  },
  gate: { summary: 'find rules that nothing tests', load: () => import('../gate/command.ts') },
  patch: { summary: "check that a patch's tests notice its fix", load: () => import('../patch/command.ts') },
  guard: { summary: 'turn a fix into guards, in the tests that notice it', load: () => import('../guard/command.ts') },
  serve: {
    summary: 'show mutants in an editor, by the Mutation Server Protocol',
    load: () => import('../serve/command.ts'),
  },
  mcp: { summary: 'answer a coding agent, by the Model Context Protocol', load: () => import('../mcp/command.ts') },
  merge: { summary: 'join the JSON reports of several shards', load: () => import('../merge/command.ts') },
}
