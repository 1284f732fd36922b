import * as v from 'valibot'
import { patchFindingKinds } from './patch.ts'
import { idiomNames } from '../assertion-settings.ts'
import type { Settings } from './types.ts'

const strings = v.array(v.string())
const operator = v.object({ name: v.pipe(v.string(), v.nonEmpty()), visit: v.record(v.string(), v.function()) })

export const settingsSchema: v.GenericSchema<Settings> = v.partial(
  v.strictObject({
    name: v.string(),
    auto: v.union([v.boolean(), strings]),
    operators: v.array(v.union([v.string(), operator])),
    threshold: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
    since: v.string(),
    cache: v.boolean(),
    isolate: v.boolean(),
    audit: v.union([v.boolean(), v.pipe(v.number(), v.integer(), v.minValue(1))]),
    typecheck: v.boolean(),
    budget: v.pipe(v.number(), v.gtValue(0)),
    report: v.array(v.picklist(['json', 'html', 'sarif'])),

    external: strings,
    guards: strings,
    jobs: strings,
    skip: v.record(v.string(), v.pipe(v.string(), v.trim(), v.nonEmpty('a skip needs a reason'))),
    requireMutations: v.boolean(),

    assertions: v.partial(v.strictObject(v.entriesFromList(idiomNames, strings))),

    patch: v.partial(
      v.strictObject({
        notes: v.array(v.picklist(patchFindingKinds)),
        tests: strings,
        command: v.string(),
        retries: v.pipe(v.number(), v.integer(), v.minValue(0)),
      }),
    ),
  }),
)
