import path from 'node:path'
import { fileURLToPath } from 'node:url'

/** A path relative to the project root, an absolute path or a file URL. */
export type FileRef = string | URL

export function resolveFile(file: FileRef, root: string): string {
  const text = String(file)
  return text.startsWith('file:') ? fileURLToPath(text) : path.resolve(root, text)
}

/** The form in which paths are shown and stored: relative, with forward slashes. */
export function relativePath(file: string, root: string): string {
  return path.relative(root, file).replaceAll(path.sep, '/')
}

export function isInside(file: string, folder: string): boolean {
  const relative = relativePath(file, folder)
  return relative !== '..' && !relative.startsWith('../') && !path.isAbsolute(relative)
}

export function isDependency(file: string): boolean {
  return /[\\/]node_modules[\\/]/.test(file)
}

/** A built entry, such as `analysis.cjs`. All bundles and their chunks lie in one folder. */
export function distFile(name: string): string {
  // An ES module in Jest 29 has only its URL.
  return path.join(import.meta.dirname ?? path.dirname(fileURLToPath(import.meta.url)), name)
}

/** The folder and those above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const parent = path.dirname(folder)
  return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)]
}
