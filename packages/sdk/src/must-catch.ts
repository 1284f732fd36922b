import { currentHost, declarationListener, type Edit, mutateRequested, RedproofError } from '@redproof/base'

/**
 * Declares a break that this test must notice. In a `describe` body or at the top of a file, at least one
 * test in there must. An array is one mutation made of several edits. Does nothing without `--mutate`.
 *
 * @param name How a user is harmed, as a sentence.
 */
export function mustCatch(name: string, edit: Edit | readonly Edit[]): void {
  const trial = currentHost()?.trial
  if (trial) {
    trial.declare({ name, edits: [edit].flat() }, () => new Error(name))
  } else if (declarationListener()) {
    declarationListener()!({ declaration: { name, edits: [edit].flat() }, stack: new Error('mustCatch').stack! })
  } else if (mutateRequested()) {
    throw notAttached(`mustCatch("${name}")`)
  }
}

function notAttached(what: string): RedproofError {
  return new RedproofError(
    'not-attached',
    `${what} can't be judged: Redproof is not attached to the project in ${process.cwd()}. ` +
      "Add `plugins: [redproof()]` to its Vitest config, or `preset: 'redproof'` to its Jest config.",
  )
}

// A runner that we are attached to never passes the request on to its tests. So one that has it makes a plain run.
const isInRunner = '__vitest_worker__' in globalThis || Symbol.for('$$jest-matchers-object') in globalThis
if (isInRunner && mutateRequested() && !currentHost()) throw notAttached('Mutations')
