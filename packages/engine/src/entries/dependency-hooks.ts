// Module hooks for a Node without `registerHooks`. They run in a thread of their own.
import type { InitializeHook, ResolveHook } from 'node:module'
import { type HookData, tagResolved } from '../worker/dependency-tags.ts'

let data: HookData

export const initialize: InitializeHook<HookData> = (given) => {
  data = given
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  return tagResolved(await next(specifier, context), context.parentURL, data)
}
