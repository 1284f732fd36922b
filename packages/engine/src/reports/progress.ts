const quietMs = 1000
const redrawMs = 200
/** A log gets a line after this long, then after twice as long, and so on up to the longest pause. */
const firstLineMs = 10_000
const longestPauseMs = 60_000

export interface Progress {
  /** More mutations are known to be waiting. */
  add(count: number): void
  /** Other work, such as an audit, has a count and a pace of its own. */
  turnTo(count: number, what: string): void
  advance(passed: boolean): void
  /** Prints a line that stays. */
  say(text: string): void
  stop(): void
}

function inWords(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000))
  return seconds < 100 ? `${seconds}s` : `${Math.round(seconds / 60)}min`
}

/** Once a run has proved long: on a terminal one line that redraws itself, and in a log a line now and then. */
export function startProgress(stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr): Progress {
  const startedAt = performance.now()
  let counts = { what: 'mutations', total: 0, done: 0, failed: 0 }
  /** The first verdict since much work was added. What came before it, such as baselines, says nothing of the pace. */
  let pace: { at: number; done: number } | undefined
  let drawn = false
  let isStopped = false
  let nextLineMs = firstLineMs

  function status(now: number): string {
    const { what, total, done, failed } = counts
    const paced = pace ? done - pace.done : 0
    const parts = [
      total > 0 && `${done}/${total} ${what}`,
      !pace && 'running the tests with no mutation',
      failed > 0 && `${failed} not caught`,
      inWords(now - startedAt),
      paced > 0 && done < total && `about ${inWords(((now - pace!.at) / paced) * (total - done))} left`,
    ]
    return `Redproof: ${parts.filter(Boolean).join(', ')}`
  }

  function draw() {
    const now = performance.now()
    const elapsed = now - startedAt
    if (stream.isTTY && elapsed >= quietMs) {
      stream.write(`\r\u001B[2K${status(now)}\r`)
      drawn = true
    } else if (elapsed >= nextLineMs) {
      stream.write(`${status(now)}\n`)
      nextLineMs = elapsed + Math.min(elapsed, longestPauseMs)
    }
  }

  function erase() {
    if (drawn) stream.write('\r\u001B[2K')
    drawn = false
  }

  const timer = setInterval(draw, stream.isTTY ? redrawMs : quietMs).unref()
  return {
    add(count) {
      if (count > counts.done) pace = undefined
      counts.total += count
    },
    turnTo(total, what) {
      counts = { what, total, done: 0, failed: 0 }
      pace = { at: performance.now(), done: 0 }
    },
    advance(passed) {
      counts.done++
      if (!passed) counts.failed++
      pace ??= { at: performance.now(), done: counts.done }
    },
    say(text) {
      // A run that is out of time may still be on its way to this line, which would follow the summary.
      if (isStopped) return
      erase()
      stream.write(`Redproof: ${text}\n`)
    },
    stop() {
      isStopped = true
      clearInterval(timer)
      erase()
    },
  }
}
