export function isComponent(file: string): boolean {
  return /\.(vue|svelte)$/i.test(file)
}

/** Whether `parseCode` understands this file. */
export function isCode(file: string): boolean {
  return /\.([cm]?[jt]s|[jt]sx)$/i.test(file) || isComponent(file)
}
