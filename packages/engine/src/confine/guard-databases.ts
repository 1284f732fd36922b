// An embedded database is written by native code, so opening one counts as changing it.
import { isBuiltin } from 'node:module'
import { locate } from './disk.ts'
import { pathText, wrapMethod } from './fs-patch.ts'
import type { Enforcer } from './enforcer.ts'

const databaseAddon = /sqlite|libsql|duckdb/i
let hasOpened = false

/** Whether a database has been opened in this thread. Its code has a clock of its own. */
export const hasOpenedDatabase = () => hasOpened

/** Node warns of an experimental module when it is loaded, and the tests may not use this one. */
function builtInSqlite(): object | undefined {
  if (!isBuiltin('node:sqlite')) return undefined
  const { emitWarning } = process
  process.emitWarning = () => {}
  try {
    return process.getBuiltinModule('node:sqlite')
  } finally {
    process.emitWarning = emitWarning
  }
}

export function guardDatabases(currentEnforcer: () => Enforcer | undefined): void {
  function check([name, options]: unknown[]) {
    hasOpened = true
    const text = pathText(name)?.replace(/^file:(?:\/\/)?([^?]*).*/, '$1')
    const isReadOnly = (options as { readOnly?: boolean } | undefined)?.readOnly
    if (text && !text.startsWith(':memory:') && !isReadOnly) currentEnforcer()?.openDatabase(locate(text, true))
  }

  /** What opens a database takes its path first. */
  function wrapOpeners(exports: Record<string, unknown>) {
    for (const name of Object.keys(exports).filter((key) => /^Database(Sync)?$|^(database)?open$/i.test(key))) {
      if (typeof exports[name] !== 'function') continue
      const wrapped = new Proxy(exports[name], {
        apply: (open, self, args) => (check(args), Reflect.apply(open, self, args)),
        construct: (Database, args, target): object => (
          check(args),
          Reflect.construct(Database, args, target === wrapped ? Database : target)
        ),
      })
      Reflect.set(exports, name, wrapped)
    }
  }

  wrapOpeners(Object(builtInSqlite()))
  wrapMethod(process, 'dlopen', (original, args) => {
    const result = original(...args)
    const [module, file] = args as [{ exports: unknown }, string]
    if (databaseAddon.test(file)) wrapOpeners(Object(module.exports))
    return result
  })
}
