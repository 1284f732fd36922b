import { existsSync } from 'node:fs'
import { isMutateFlag, messageOf, mutateRequested, mutateVariable, RedproofError } from '@redproof/base'
import type { ReportFormat, Settings } from '@redproof/base/settings'

export const flagsHelp = `Redproof's options (each implies --mutate):
  --mutate                              run the declared mutations
  --mutate.name=<pattern>               only those whose name matches
  --mutate.auto[=<glob>[:<from>-<to>]]  also generate mutants in these files, or in what the guards protect
  --mutate.operators=<names>            only these operators; "stryker" names Stryker's set
  --mutate.since=<ref>                  only what changed since a git ref
  --mutate.cache                        reuse verdicts whose inputs are unchanged
  --mutate.isolate                      judge every mutation on disk, with the stock runner
  --mutate.audit[=<n>]                  judge a sample again on disk, and fail on any difference
  --mutate.typecheck                    take out missed mutants that the project's TypeScript rejects
  --mutate.budget=<seconds>             judge the most telling mutants first, and stop in time
  --mutate.report=json,html,sarif       write reports/redproof/mutation.{json,html,sarif}`

const reportFormats: readonly string[] = ['json', 'html', 'sarif'] satisfies ReportFormat[]
const needsValue = /^--mutate\.(name|operators|since|report|budget)$/

/** Takes Redproof's flags out of a command line. `--mutate.name x` becomes `--mutate.name=x`. */
export function splitMutateFlags(args: readonly string[]): { flags: string[]; rest: string[] } {
  const flags: string[] = []
  const rest: string[] = []
  for (let at = 0; at < args.length; at++) {
    const argument = args[at]!
    const takesNext = needsValue.test(argument) && args[at + 1]?.startsWith('-') === false
    if (argument === '--mutate.auto') refuseLooseValue(args[at + 1])
    if (isMutateFlag(argument)) flags.push(takesNext ? `${argument}=${args[++at]}` : argument)
    else rest.push(argument)
  }
  return { flags, rest }
}

/** The runner would take it for a filter, and the score would be that of other code. */
function refuseLooseValue(next = '-'): void {
  if (next.startsWith('-') || /test|spec|guard/i.test(next) || !(/[*/]/.test(next) || existsSync(next))) return
  throw new RedproofError(
    'usage',
    `For mutants of ${next}, write --mutate.auto=${next}. To filter the tests by it, put it before --mutate.auto.`,
  )
}

/** The flags that reached this process by any route. Empty in a plain run. */
export function requestedFlags(): string[] {
  const { flags } = splitMutateFlags(process.argv.slice(2))
  if (!mutateRequested()) return flags
  const value = process.env[mutateVariable]!
  try {
    return [...(value.startsWith('[') ? (JSON.parse(value) as string[]) : ['--mutate']), ...flags]
  } catch (error) {
    throw new RedproofError('usage', `${mutateVariable} must be 1 or a JSON array of flags: ${messageOf(error)}`)
  }
}

/** The settings that these flags override. */
export function parseMutateFlags(flags: readonly string[]): Settings {
  const settings: Settings = {}
  for (const flag of flags) {
    const [, key = flag, value] = /^([^=]*)(?:=([^]*))?$/.exec(flag) ?? []
    if (needsValue.test(key) && !value) throw new RedproofError('usage', `${key} needs a value, as in ${key}=<value>.`)
    Object.assign(settings, settingsOfFlag(key, value, settings))
  }
  return settings
}

function settingsOfFlag(key: string, value: string | undefined, earlier: Settings): Settings {
  switch (key) {
    case '--mutate':
      if (value === undefined || value === 'true') return {}
      throw new RedproofError('usage', `--mutate takes no value. For mutants of a file, write --mutate.auto=${value}.`)
    case '--mutate.name':
      return { name: value }
    case '--mutate.auto': {
      const globs = [...(Array.isArray(earlier.auto) ? earlier.auto : []), ...(value ? [value] : [])]
      return { auto: globs.length > 0 ? globs : true }
    }
    case '--mutate.operators':
      return { operators: [...(earlier.operators ?? []), ...listOf(value)] }
    case '--mutate.since':
      return { since: value }
    case '--mutate.cache':
      return { cache: switchOf(key, value) }
    case '--mutate.isolate':
      return { isolate: switchOf(key, value) }
    case '--mutate.typecheck':
      return { typecheck: switchOf(key, value) }
    case '--mutate.audit':
      if (value === undefined || /^(true|false)$/.test(value)) return { audit: value !== 'false' }
      if (/^[1-9]\d*$/.test(value)) return { audit: Number(value) }
      throw new RedproofError('usage', `${key} takes the number of verdicts to check, not "${value}".`)
    case '--mutate.budget':
      if (/^\d*\.?\d+$/.test(value!) && Number(value) > 0) return { budget: Number(value) }
      throw new RedproofError('usage', `${key} is a number of seconds above 0, not "${value}".`)
    case '--mutate.report':
      return { report: [...(earlier.report ?? []), ...parseReportFormats(value)] }
    default:
      throw new RedproofError('usage', `There is no option ${key}.\n\n${flagsHelp}`)
  }
}

export function parseReportFormats(value: string | undefined): ReportFormat[] {
  const formats = listOf(value?.toLowerCase())
  const unknown = formats.find((format) => !reportFormats.includes(format))
  if (unknown)
    throw new RedproofError('usage', `There is no report "${unknown}". Choose from ${reportFormats.join(', ')}.`)
  return formats as ReportFormat[]
}

function listOf(value = ''): string[] {
  return value
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean)
}

function switchOf(key: string, value = 'true'): boolean {
  if (value !== 'true' && value !== 'false')
    throw new RedproofError('usage', `${key} is true or false, not "${value}".`)
  return value === 'true'
}
