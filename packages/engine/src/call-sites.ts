/** The frames of the caller's stack, and of those that await it. */
export function callSites(stackTraceLimit: number): NodeJS.CallSite[] {
  const before = { prepareStackTrace: Error.prepareStackTrace, stackTraceLimit: Error.stackTraceLimit }
  const holder = {} as { stack: NodeJS.CallSite[] }
  Object.assign(Error, { prepareStackTrace: (_: Error, sites: unknown) => sites, stackTraceLimit })
  Error.captureStackTrace(holder, callSites)
  const { stack } = holder
  Object.assign(Error, before)
  return stack
}
