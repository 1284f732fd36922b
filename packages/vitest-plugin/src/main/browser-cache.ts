// Each run in a browser loads some fifty modules of Vitest's own, and Vitest has the browser ask about every one,
// since a test might mock it. No test can mock what its frame has loaded before it.
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { TestProject } from 'vitest/node'

const isFrame = /[?&]iframeId=/
const isInstalled = /\/node_modules\/|^\/(@vite\/|@id\/__x00__vitest|__vitest)/

/** For a browser that stays open. It then keeps the installed modules that a frame loads before any of the project's. */
export function letBrowserKeepRunner({ browser }: TestProject): void {
  let isBeforeProject = false
  browser?.vite.httpServer?.prependListener('request', ({ url = '' }: IncomingMessage, response: ServerResponse) => {
    isBeforeProject = isFrame.test(url) || (isBeforeProject && isInstalled.test(url))
    if (!isBeforeProject || isFrame.test(url)) return
    const setHeader = response.setHeader.bind(response)
    setHeader('Cache-Control', 'max-age=86400, immutable')
    response.setHeader = (name, value) => (/^cache-control$/i.test(name) ? response : setHeader(name, value))
  })
}
