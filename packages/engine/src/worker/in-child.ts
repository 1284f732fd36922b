// Shows a warm trial's edit to a process or a thread that the trial started, and reports what that loads and runs.
// Node's loaders, and hooks such as tsx, read through `node:fs`, so the overlay serves them too.
import { existsSync, readFileSync } from 'node:fs'
import Module from 'node:module'
import path from 'node:path'
import { isDependency } from '@redproof/base'
import { pathOf } from '../confine/fs-patch.ts'
import type { GuardListener } from '../confine/enforcer.ts'
import type { Journal } from '../confine/journal.ts'
import { runtimeName } from '../instrument/runtime-name.ts'
import { installOverlay } from './overlay.ts'
import { type Handover, handoverIn, openReports, watchEscapes } from './reach.ts'
import { createRuntime } from './runtime.ts'
import { callSites } from '../call-sites.ts'

/** The loaders of a later Node are checked as they run. */
const newestTestedNode = 26
const framesToLoader = 16

/** Whether a module loader asks, by itself or through a package's hook, and not code that is being run. */
function isLoading(): boolean {
  const stack = callSites(framesToLoader)
  const own = stack[0]!.getFileName()
  const caller = stack.find((site) => {
    const file = site.getFileName()
    return file && file !== own && !isDependency(file)
  })
  return (
    /^node:internal\/modules\/(?!esm\/module_job|run_main)/.test(caller?.getFileName() ?? '') &&
    !caller!.getFunctionName()?.endsWith('_compile')
  )
}

function checkLoaders(wasServed: (file: string) => boolean, onMiss: (file: string) => void): void {
  const { registerHooks } = Module as unknown as { registerHooks(hooks: object): void }
  registerHooks({
    load(url: string, context: object, next: (url: string, context: object) => unknown) {
      const loaded = next(url, context)
      const file = url.startsWith('file:') ? pathOf(new URL(url)) : undefined
      if (file && !isDependency(file) && !wasServed(file)) onMiss(file)
      return loaded
    },
  })
}

/** Does nothing in a trial whose edit is on the disk. */
export function showEdit(journal: Journal, launch: string): GuardListener {
  const handover = handoverIn(journal.folder())
  if (!existsSync(handover)) return {}
  const { texts, instrumented, editedAt } = JSON.parse(readFileSync(handover, 'utf8')) as Handover
  const { onEscape, onChange } = watchEscapes(journal, texts)
  const reports = openReports(journal.folder())
  const told = { imported: new Set<string>(), read: new Set<string>() }
  const isInstrumented = Object.keys(instrumented).length > 0
  const hits = new Set<number>()

  const isOfProject = (file: string) => !isDependency(file) || file in texts || file in instrumented
  function tell(how: keyof typeof told, file: string) {
    if (told[how].has(file) || !isOfProject(file)) return
    told[how].add(file)
    reports.add(how, file)
  }

  installOverlay(() => view)
  const view = {
    texts,
    editedAt,
    onEscape,
    onRead: (file: string) => tell('read', file),
    instrumented: isInstrumented ? instrumented : undefined,
    onLook() {},
    readWhole(file: string) {
      const isImport = isOfProject(file) && isLoading()
      tell(isImport ? 'imported' : 'read', file)
      return (isImport ? instrumented[file] : undefined) ?? texts[file]
    },
  }

  // Node reads these in native code.
  const envFiles = [...process.execArgv.join('\0').matchAll(/--env-file[\w-]*[=\0]([^\0]+)/g)].map(([, file]) =>
    pathOf(file)!,
  )
  for (const file of envFiles) tell('read', file)
  for (const file of Object.keys(texts))
    if (path.basename(file) === 'package.json' || envFiles.includes(file)) journal.add('escaped', file)
  if (Number.parseInt(process.versions.node) > newestTestedNode)
    checkLoaders((file) => told.imported.has(file) || told.read.has(file), onEscape)

  if (isInstrumented) {
    const { runtime } = createRuntime({
      hit: (probe) => void (hits.has(probe) || (hits.add(probe), reports.add('hit', launch, probe))),
      currentTest: () => undefined,
      onSpin: () => reports.add('spun', launch),
    })
    Object.defineProperty(globalThis, runtimeName, { value: runtime, configurable: true })
  }
  journal.add('reached', launch, process.pid)
  return { onChange }
}
