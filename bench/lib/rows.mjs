// The figures of a part: one row for each subject, printed as soon as it is known.

export const rounded = (number) => Number(number.toPrecision(3))

export const geometricMean = (numbers) =>
  rounded(numbers.reduce((product, one) => product * one) ** (1 / numbers.length))

export function print(row) {
  const known = Object.entries(row).filter(([, value]) => value !== undefined)
  console.log(
    `[${Math.round(performance.now() / 1000)} s] ${known.map(([key, value]) => `${key}: ${value}`).join(', ')}`,
  )
}

/** A subject that fails is named and fails the run, and the others go on. */
export async function orNothing({ name }, work) {
  try {
    return await work()
  } catch (error) {
    console.log(`${name} FAILED: ${error.message.slice(0, 3000)}`)
    process.exitCode = 1
    return undefined
  }
}

export async function rowsOf(subjects, measure) {
  const rows = []
  for (const subject of subjects) {
    const row = await orNothing(subject, () => measure(subject))
    if (!row) continue
    rows.push({ subject: subject.name, ...row })
    print(rows.at(-1))
  }
  console.table(rows)
  return rows
}
