const quietMs = 1000
const redrawMs = 200

export interface Progress {
  /** More mutations are known to be waiting. */
  add(count: number): void
  advance(passed: boolean): void
  stop(): void
}

/** One line that redraws itself, on a terminal only, and only once a run has proved long. */
export function startProgress(stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr): Progress {
  const startedAt = performance.now()
  const counts = { total: 0, done: 0, failed: 0 }
  let drawn = false

  function draw() {
    const elapsed = performance.now() - startedAt
    if (elapsed < quietMs) return
    const failed = counts.failed > 0 ? `, ${counts.failed} not caught` : ''
    stream.write(
      `\r\u001B[2KRedproof: ${counts.done}/${counts.total} mutations${failed}, ${Math.round(elapsed / 1000)}s\r`,
    )
    drawn = true
  }

  const timer = stream.isTTY ? setInterval(draw, redrawMs).unref() : undefined
  return {
    add(count) {
      counts.total += count
    },
    advance(passed) {
      counts.done++
      if (!passed) counts.failed++
    },
    stop() {
      clearInterval(timer)
      if (drawn) stream.write('\r\u001B[2K')
    },
  }
}
