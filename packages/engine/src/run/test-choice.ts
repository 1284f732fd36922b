// Which test files can meet the automatic mutants, as far as that can be told without running them.
import { addTo } from '@redproof/base'
import { type Edges, isCode } from '@redproof/syntax'
import type { JudgedFile } from '../judge/judged-file.ts'
import type { Mutation } from '../mutation.ts'
import { usersOf } from '../plan/users.ts'
import type { TestFile } from '../trial/adapter.ts'
import type { Run } from './context.ts'
import { createImportScanner } from './imports.ts'

export interface TestChoice {
  chosen: TestFile[]
  /** They load a mutated file, and use no name that leads to a mutant. An audit runs them too. */
  bystanders?: TestFile[]
  /** The files that are needed after all, given what the chosen ones loaded. */
  others?(judged: JudgedFile[]): Promise<TestFile[]>
}

type Select = (isWanted: (testFile: TestFile) => boolean) => TestFile[]

export function chooseTests(run: Run, mutations: Mutation[], select: Select): TestChoice {
  const { chosen, bystanders } = chooseByImports(run, mutations, select)
  const isLeft = (testFile: TestFile) => !chosen.includes(testFile)

  // A compiler adds the import of the JSX runtime, which may be the project's own. One test file is enough to show that.
  const showsRuntime = (testFile: TestFile) => {
    const imports = run.imports.get(testFile)!
    return [...imports.files.values()].some(({ text }) => /<\/[\w.]*>|\/>/.test(text)) && !imports.isOpen
  }
  for (const testFile of select((one) => isLeft(one) && showsRuntime(one))) {
    if (!chosen.some((other) => other.workerKey === testFile.workerKey && showsRuntime(other))) chosen.push(testFile)
  }

  async function others(judged: JudgedFile[]): Promise<TestFile[]> {
    const areAdded = await addsImports(run, run.options.testFiles.filter(isLeft))
    const scan = createImportScanner(true)
    for (const testFile of areAdded ? run.options.testFiles : []) run.imports.set(testFile, await scan(testFile))
    const found = areAdded ? chooseByImports(run, mutations, select).chosen : []
    const projects = new Set(judged.filter((one) => isUnforeseen(run, one)).map(({ testFile }) => testFile.project))
    return select((testFile) => isLeft(testFile) && (found.includes(testFile) || projects.has(testFile.project)))
  }
  return { chosen, bystanders: bystanders.filter(isLeft), others }
}

/** Whether a module of these test files, once compiled, needs a file that its text doesn't name. */
async function addsImports(run: Run, testFiles: TestFile[]): Promise<boolean> {
  const asked = new Set<string>()
  for (const testFile of testFiles) {
    for (const [file, { files }] of testFile.compiledImports ? run.imports.get(testFile)!.files : []) {
      if (!isCode(file) || asked.size === asked.add(`${testFile.workerKey} ${file}`).size) continue
      const compiled = await testFile.compiledImports!(file)
      if (!compiled?.every((other) => other === file || files.includes(other))) return true
    }
  }
  return false
}

function chooseByImports(run: Run, mutations: Mutation[], select: Select) {
  const filesOf = ({ changes }: Mutation) => changes.map(({ file }) => file)
  const targets = [...new Set(mutations.flatMap(filesOf))]
  const oneForEachFile = [...new Map(mutations.map((one) => [filesOf(one).join(), one])).values()]
  const loads = (testFile: TestFile, file: string) => run.imports.get(testFile)!.files.has(file)
  const mayMeetUnseen = (testFile: TestFile) =>
    oneForEachFile.some((mutation) => run.seenBySetUp(testFile, mutation)) || run.imports.get(testFile)!.isOpen
  const loading = select((testFile) => targets.some((file) => loads(testFile, file)) || mayMeetUnseen(testFile))

  const followsNames = !run.loaded.settings.isolate && mutations.every(({ operator }) => operator !== undefined)
  const byProject = new Map<string, TestFile[]>()
  for (const testFile of followsNames ? loading : []) addTo(byProject, testFile.workerKey, testFile)
  const bystanders = [...byProject.values()].flatMap((testFiles) => {
    const graph = new Map<string, Edges>()
    for (const testFile of testFiles)
      for (const [file, edges] of run.imports.get(testFile)!.files) graph.set(file, edges)
    const { active, holders } = usersOf(mutations, graph)
    const isUser = (testFile: TestFile) =>
      [testFile.file, ...testFile.setupFiles].some((file) => active.has(file)) || mayMeetUnseen(testFile)
    const users = new Set(testFiles.filter(isUser))
    // A mutant may break a module as it loads or compiles, which one test file is enough to show.
    for (const file of holders) {
      const loaders = testFiles.filter((testFile) => loads(testFile, file))
      if (!loaders.some((testFile) => users.has(testFile))) users.add(loaders[0]!)
    }
    return testFiles.filter((testFile) => !users.has(testFile))
  })

  return { chosen: loading.filter((testFile) => !bystanders.includes(testFile)), bystanders }
}

/** Whether it loaded a module that none of its files names. Then a compiler adds imports, and may do so anywhere. */
function isUnforeseen(run: Run, { testFile, baseline }: JudgedFile): boolean {
  const scanned = run.imports.get(testFile)!
  const isConfiguration = (file: string) => testFile.configuration.files.includes(file)
  return (
    baseline!.imported.some((file) => isCode(file) && !scanned.files.has(file) && !isConfiguration(file)) &&
    !scanned.isOpen
  )
}
