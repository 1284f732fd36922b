import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { createRepository } from '../../../test/support/git.ts'
import { createProject } from '../../../test/support/project.ts'

test('Vitest: each hunk gets a proved guard, once, or is named as unguarded', async () => {
  const shop = (
    round: string,
    wait: string,
    most: number,
  ) => `export const boxes = (items, size) => Math.${round}(items / size)

export async function order(db, id) {
  ${wait}db.save(id)
  return 'saved'
}

export const most = () => ${most}
`
  const routes = (isFixed: boolean) => {
    const [on, off] = isFixed ? [(code: string) => code, () => ''] : [() => '', (code: string) => code]
    return `import { audit, blobs, db, prisma } from './backend.js'

export async function save(id) {
  ${on('await ')}db.save(id)
}

export async function grant(user, id) {
  const role = 'editor'${on('\n  if (!user.isAdmin) return')}
  await db.grant(id, role)
}

export async function list(teamId) {
  return prisma.post.findMany({ where: { published: true${on(', teamId')} } })
}

export async function charge(id) {
  try {
    await db.charge(id)
  } catch (error) {
    console.error(error)${on('\n    throw error')}
  }
}

export async function remove(id) {${off('\n  await db.remove(id)')}
  await blobs.remove(id)${on('\n  await db.remove(id)')}
  audit(id)
}
`
  }
  const head = 'import { describe, expect, test } from "vitest";\r\nimport { boxes, order } from "../lib/shop.js";\r\n'
  const project = createProject(
    {
      'package.json': '{ "type": "module" }',
      'vitest.config.js': "import { redproof } from 'redproof/vitest'\nexport default { plugins: [redproof()] }",
      'lib/shop.js': shop('floor', '', 5),
      'lib/routes.js': routes(false),
      'test/shop.test.js': `${head}test("full", () => expect(boxes(12, 6)).toBe(2));\r\n`,
    },
    { runner: 'vitest-4' },
  )
  createRepository(project.root)
  const tests = `
describe("boxes", () => {
\ttest.each([[12, 2], [13, 3]])("%i", (items, count) => {
\t\texpect(boxes(items, 6)).toBe(count);
\t});
});

test("a failed save fails the order", async () => {
\tlet isSaved = false;
\tawait order({ save: () => new Promise(setImmediate).then(() => (isSaved = true)) });
\texpect(isSaved).toBe(true);
});
`.replaceAll('\n', '\r\n')
  project.write({
    'lib/shop.js': shop('ceil', 'await ', 6),
    'lib/routes.js': routes(true),
    'test/shop.test.js': head + tests,
  })

  const first = await project.redproof(['guard', 'main', '--write'])
  expect(first.output).toContain('× lib/shop.js:8 is unguarded. No test notices it.')
  expect(first.output).toContain('1 change unguarded, 7 guards proved and written')
  expect(first.code).toBe(1)
  const written = ['test/shop.test.js', 'test/routes.guard.test.js'].map(project.read)
  expect(written[0]).not.toMatch(/[^\r]\n/)
  expect(written.join('---\n').replaceAll('\r', '')).toMatchInlineSnapshot(`
    "import { fireAndForget, mustCatch, source } from "redproof";
    import { describe, expect, test } from "vitest";
    import { boxes, order } from "../lib/shop.js";

    describe("boxes", () => {
    	mustCatch("regression: boxes 13", { file: "lib/shop.js", from: "ceil", to: "floor" });

    	test.each([[12, 2], [13, 3]])("%i", (items, count) => {
    		expect(boxes(items, 6)).toBe(count);
    	});
    });

    test("a failed save fails the order", async () => {
    	mustCatch(
    		"regression: a failed save fails the order",
    		fireAndForget(source("lib/shop.js").fn("order"), "db.save"),
    	);

    	let isSaved = false;
    	await order({ save: () => new Promise(setImmediate).then(() => (isSaved = true)) });
    	expect(isSaved).toBe(true);
    });
    ---
    import {
    	dropCondition,
    	dropFilter,
    	filteredBy,
    	fireAndForget,
    	isAwaited,
    	mustCatch,
    	notCaughtAndSwallowed,
    	onlyWhen,
    	orderedCalls,
    	source,
    	swallowError,
    	swapCalls,
    } from "redproof";
    import { test } from "vitest";

    test("save waits for db.save", () => {
    	mustCatch(
    		"regression: save waits for db.save",
    		fireAndForget(source("lib/routes.js").fn("save"), "db.save"),
    	);

    	isAwaited(source("lib/routes.js").fn("save"), "db.save");
    });

    test("grant calls db.grant only after checking user.isAdmin", () => {
    	mustCatch(
    		"regression: grant calls db.grant only after checking user.isAdmin",
    		dropCondition(source("lib/routes.js").fn("grant"), "db.grant", "user.isAdmin"),
    	);

    	onlyWhen(source("lib/routes.js").fn("grant"), "db.grant", "user.isAdmin");
    });

    test("list filters prisma.post.findMany by teamId", () => {
    	mustCatch(
    		"regression: list filters prisma.post.findMany by teamId",
    		dropFilter(source("lib/routes.js").fn("list"), "prisma.post.findMany", "teamId"),
    	);

    	filteredBy(source("lib/routes.js").fn("list"), "prisma.post.findMany", "teamId");
    });

    test("charge passes on a failure of db.charge", () => {
    	mustCatch(
    		"regression: charge passes on a failure of db.charge",
    		swallowError(source("lib/routes.js").fn("charge"), "db.charge"),
    	);

    	notCaughtAndSwallowed(source("lib/routes.js").fn("charge"), "db.charge");
    });

    test("remove finishes blobs.remove before db.remove", () => {
    	mustCatch(
    		"regression: remove finishes blobs.remove before db.remove",
    		swapCalls(source("lib/routes.js").fn("remove"), ["blobs.remove", "db.remove"]),
    	);

    	orderedCalls(source("lib/routes.js").fn("remove"), ["blobs.remove", "db.remove"]);
    });
    "
  `)

  const again = await project.redproof(['guard', 'main', '--write'])
  expect(again.output).toContain('1 change unguarded, 7 already guarded')
  expect(['test/shop.test.js', 'test/routes.guard.test.js'].map(project.read)).toEqual(written)
  expect(await project.redproof(['vitest', 'run', '--mutate'])).toMatchObject({ code: 0 })
})

test('Jest: a past commit is guarded where its fix is now, in a project without Redproof', async () => {
  const code = (round: string, least: number, quote = "'") =>
    `function pages(total, size) {\n  if (total < ${least}) throw new Error(${quote}no${quote})\n  const exact = total / size\n  return Math.${round}(exact)\n}\n\n` +
    `function last(total, size) {\n  return Math.ceil(total / size) - 1\n}\nmodule.exports = { pages, last }\n`
  const suite = (from: string, more = '') =>
    `/** @jest-environment node */\nconst { pages } = require('../lib/${from}')\n\nit('whole', () => expect(pages(10, 5)).toBe(2))\n${more}`
  const more = "it('rounds up', () => expect(pages(11, 5)).toBe(3))\n"
  const project = createProject(
    { 'package.json': '{}', 'lib/pages.js': code('floor', -1), 'test/pages.test.js': suite('pages') },
    { runner: 'jest-30' },
  )
  fs.rmSync(path.join(project.root, 'node_modules/redproof'))
  const { git, commit } = createRepository(project.root)
  project.write({ 'lib/pages.js': code('ceil', 0), 'test/pages.test.js': suite('pages', more) })
  const fix = commit("fix(pages): don't lose the last page (#12)")
  git('mv', 'lib/pages.js', 'lib/paging.js')
  project.write({
    'lib/paging.js': `// Paging.\n${code('ceil', 0).replace("total < 0) throw new Error('no')", '!size) return 0').replaceAll('exact', 'share')}`,
    'test/pages.test.js': suite('paging', more),
  })
  commit()

  const printed = await project.redproof(['guard', `${fix}~`, fix])
  expect(printed.output).toMatchInlineSnapshot(`
    "× lib/paging.js:3 is unguarded. The code has changed since.
        -   if (total < -1) throw new Error('no')
        +   if (total < 0) throw new Error('no')

    ✓ lib/paging.js:5 is noticed by test/pages.test.js > rounds up
        mustCatch("regression: don't lose the last page", {
          file: 'lib/paging.js',
          from: 'ceil(share',
          to: 'floor(share',
        })

    1 change unguarded, 1 guard proved, which --write adds
    The guards import Redproof. Add it as a dev dependency, and run \`npx redproof init\`.
    "
  `)
  expect(git('status', '--short')).toBe('')
  await project.redproof(['guard', `${fix}~`, fix, '--write'])
  expect(project.read('test/pages.test.js')).toMatchInlineSnapshot(`
    "/** @jest-environment node */
    const { mustCatch } = require('redproof')
    const { pages } = require('../lib/paging')

    it('whole', () => expect(pages(10, 5)).toBe(2))
    it('rounds up', () => {
      mustCatch("regression: don't lose the last page", {
        file: 'lib/paging.js',
        from: 'ceil(share',
        to: 'floor(share',
      })

      return expect(pages(11, 5)).toBe(3)
    })
    "
  `)
})
