// Installs what test/windows needs into .cache/windows: Redproof's libraries and both runners, as npm lays them out
// on Windows, and a Wine prefix. `.ci/run` gets Wine itself, and Node for Windows.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'

const home = path.join(import.meta.dirname, '../.cache/windows')
const { dependencies } = JSON.parse(readFileSync(path.join(import.meta.dirname, '../package.json'), 'utf8'))
/** Only the hazards need these, and they run under Wine only by hand. */
const forHazards = process.env.REDPROOF_TEST_HAZARDS === 'windows' && {
  '@babel/plugin-proposal-decorators': '^7.28.0',
  '@babel/plugin-transform-dynamic-import': '^7.27.1',
  '@sveltejs/vite-plugin-svelte': '^6.2.1',
  '@vitejs/plugin-vue': '^6.0.1',
  'jest-environment-jsdom': '29.7.0',
  jsdom: '^26.1.0',
  svelte: '^5.64.0',
  vue: '^3.5.49',
}
// The native builds of Rolldown, Rollup, esbuild and Jest 30's resolver don't load in Wine 8.
const manifest = JSON.stringify({
  dependencies: {
    ...dependencies,
    ...forHazards,
    '@babel/preset-typescript': '^7.29.17',
    jest: '29.7.0',
    vite: '^6.4.1',
    vitest: '~4.1.12',
  },
  overrides: { rollup: 'npm:@rollup/wasm-node@4', esbuild: 'npm:esbuild-wasm@0.25' },
})
const done = path.join(home, 'installed.json')

if (!existsSync(done) || readFileSync(done, 'utf8') !== manifest) {
  mkdirSync(home, { recursive: true })
  writeFileSync(path.join(home, 'package.json'), manifest)
  const install = 'install --os=win32 --cpu=x64 --ignore-scripts --no-bin-links --no-audit --no-fund --no-package-lock'
  execFileSync('npm', install.split(' '), { cwd: home, stdio: 'inherit' })
  // The overrides stop Wine's own downloads.
  const env = { WINEPREFIX: path.join(home, 'prefix'), WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml=' }
  execFileSync('wine', ['winecfg', '-v', 'win10'], { env: { ...process.env, ...env }, stdio: 'ignore' })
  writeFileSync(done, manifest)
}
