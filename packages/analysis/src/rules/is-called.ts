import { type AssertionSettings, RedproofError } from '@redproof/base'
import type { Node } from '@redproof/syntax'
import type { CalledOptions, ContainingOptions } from '../assertion-types.ts'
import type { Machine } from '../flow/machine.ts'
import { run } from '../flow/run.ts'
import { idiomsOf } from '../idioms/idioms.ts'
import { sitesOf, unionOf } from '../patterns/calls.ts'
import { partsMatching } from '../patterns/containing.ts'
import { possibleSitesOf, unnamedSitesOf } from '../patterns/possible.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { lineOf, liveSites, nothingFound, quote, type RuleResult } from './violation.ts'

export function liveCalls(
  scope: ResolvedScope,
  callee: string,
  settings: AssertionSettings,
): { live: Node[]; machine: Machine } {
  const sites = sitesOf(scope.files, callee)
  const { machine } = run(scope, settings, { sites: [sites] })
  return { live: liveSites(machine, sites), machine }
}

export function isCalled(scope: ResolvedScope, callee: string, options: CalledOptions): RuleResult {
  const { files, label } = scope
  const { times, containing = [] } = options
  if (times !== undefined && !(Number.isInteger(times) && times > 0)) {
    throw new RedproofError('bad-argument', '`times` is a whole number, 1 or more. For none, use `neverCalled`.')
  }
  const { live, machine } = liveCalls(scope, callee, options)
  const machines = [machine]
  if (live.length === 0) return { machines, violation: nothingFound(scope, callee, sitesOf(files, callee)) }
  if (times !== undefined && live.length !== times) {
    const places = `${live.length === 1 ? '1 place' : `${live.length} places`} (${live.map((site) => lineOf(files, site)).join(', ')})`
    return {
      machines,
      violation: {
        code: 'wrong-count',
        problem: `${label} calls \`${callee}\` in ${places}, not in ${times}.`,
        at: live[times] ?? live[0],
      },
    }
  }
  for (const site of live) {
    const missing = [containing].flat().find((pattern) => partsMatching(files, site, pattern).length === 0)
    if (missing)
      return {
        machines,
        violation: {
          code: 'part-missing',
          problem: `${quote(files, site)} does not always contain \`${missing}\`.`,
          at: site,
        },
      }
  }
  return { machines }
}
isCalled.subject = 'calls'

export function neverCalled(scope: ResolvedScope, callee: string, options: ContainingOptions): RuleResult {
  const { files, label } = scope
  const { logs, opaque } = idiomsOf(files, options)
  const unnamed = unnamedSitesOf(files, callee).filter((site) => !logs.has(site) && !opaque.has(site))
  const named = possibleSitesOf(files, callee)
  const sites = unnamed.length > 0 ? unionOf([named, unnamed]) : named
  const { machine } = run(scope, options, { sites: [sites] })
  const patterns = [options.containing ?? []].flat()
  const at = liveSites(machine, sites).find((site) =>
    patterns.every((pattern) => partsMatching(files, site, pattern, 'possibly').length > 0),
  )
  const hint =
    at && !named.has(at)
      ? `Only a run can tell its name. If it is never \`${callee}\`, name it in \`opaque\`.`
      : undefined
  return {
    machines: [machine],
    violation: at && { code: 'forbidden-call', problem: `${label} can call ${quote(files, at)}.`, at, hint },
  }
}
neverCalled.subject = 'nothing'
