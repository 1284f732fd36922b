export interface HookData {
  importer: string
  shared: RegExp
  /** The URL of Redproof's own folder. */
  own: string
  generation: Int32Array
}

const tag = 'redproof-generation='

/** Node never evaluates a URL twice, so each generation of a package gets a URL of its own. */
export function tagResolved<Resolved extends { url: string }>(
  resolved: Resolved,
  parent: string | undefined,
  data: HookData,
): Resolved {
  const { url } = resolved
  const generation = Atomics.load(data.generation, 0)
  const isTests = generation > 0 && (parent === data.importer || parent?.includes(tag))
  if (!isTests || !url.startsWith('file:') || url.includes(tag) || url.startsWith(data.own) || data.shared.test(url))
    return resolved
  return { ...resolved, url: `${url}${url.includes('?') ? '&' : '?'}${tag}${generation}` }
}
