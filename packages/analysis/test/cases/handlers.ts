// Handlers in the shapes that frameworks lead people to write, each with guards that must hold.
type Guard = [rule: string, ...args: unknown[]]

const write = (callee: string, options = {}): Guard[] => [
  ['isAwaited', callee, options],
  ['notCaughtAndSwallowed', callee, options],
]

export const handlers: [shape: string, step: object, text: string, guards: Guard[]][] = [
  [
    'a Stripe webhook that switches on the event',
    { fn: 'POST' },
    `const handled = new Set(['invoice.paid', 'plan.deleted'])
    export async function POST(request: Request) {
      const signature = request.headers.get('stripe-signature')
      let event: Stripe.Event
      try {
        if (!signature) return new Response('unsigned', { status: 400 })
        event = stripe.webhooks.constructEvent(await request.text(), signature, secret)
      } catch (problem: any) {
        report(problem)
        return new Response(\`refused: \${problem.message}\`, { status: 400 })
      }
      if (!handled.has(event.type)) return new Response('unknown', { status: 422 })
      try {
        switch (event.type) {
          case 'invoice.paid':
            const invoice = event.data.object as Stripe.Invoice
            await credit(invoice.id)
            break
          case 'plan.deleted':
            await retire(event.data.object)
            break
          default:
            throw new Error('forgotten')
        }
      } catch (problem) {
        report(problem)
        return NextResponse.json({}, { status: 500 })
      }
      return NextResponse.json({ received: true })
    }`,
    [
      ...write('credit'),
      ['notCaughtAndSwallowed', 'constructEvent', {}],
      ['orderedCalls', ['webhooks.constructEvent', 'retire'], {}],
      ['alwaysCalled', 'credit', { when: `event.type === 'invoice.paid'` }],
      ['onlyWhen', 'retire', `event.type === 'plan.deleted'`, {}],
      ['everyCatchCalls', 'report', {}],
    ],
  ],
  [
    'a Supabase write that retries by recursion',
    { fn: 'storePlan' },
    `const storePlan = async (plan: Plan, tries = 0) => {
      const { error: refused } = await admin.from('plans').upsert([plan]).eq('org', plan.org)
      if (refused?.message.includes('deadlock')) {
        if (tries > 2) throw new Error(refused.message)
        await new Promise((resolve) => setTimeout(resolve, 500))
        await storePlan(plan, tries + 1)
      } else if (refused) throw new Error(refused.message)
      else console.log('stored')
    }
    export { storePlan }`,
    [
      ['isAwaited', `from('plans').upsert`, {}],
      ['resultChecked', `from('plans').upsert()`, {}],
      ['isCalled', `from('plans')`, { containing: `eq('org')` }],
    ],
  ],
  [
    'a Supabase callback that redirects either way',
    { fn: 'GET' },
    `export async function GET(request: NextRequest) {
      const token = request.nextUrl.searchParams.get('token')
      if (token) {
        const { error } = await (await createClient()).auth.verifyOtp({ token })
        if (!error) redirect('/account')
      }
      redirect('/sorry')
    }`,
    [...write('auth.verifyOtp'), ['resultChecked', 'verifyOtp', {}], ['onlyWhen', 'verifyOtp', 'token', {}]],
  ],
  [
    'a wrapped server action with Drizzle',
    { fn: 'leave' },
    `'use server'
    import { redirect } from 'next/navigation'
    async function note(org: number | null, what: string) {
      if (org === null) return
      await db.insert(history).values({ org, what })
    }
    export const leave = withMember(schema, async (form, member) => {
      const matches = await checkPassword(form.password, member.hash)
      if (!matches) return { ...form, error: 'Wrong password' }
      await Promise.all([
        db.delete(seats).where(and(eq(seats.member, member.id), eq(seats.org, member.org))),
        note(member.org, 'left'),
      ])
      ;(await cookies()).delete('session')
      redirect('/goodbye')
    })`,
    [
      ...write('db.insert(history)'),
      ['guardedBy', 'withMember', {}],
      ['onlyWhen', 'db.delete(seats)', { resultOf: 'checkPassword' }, {}],
      ['isCalled', 'db.delete(seats)', { containing: 'seats.org' }],
      ['orderedCalls', ['checkPassword', 'db.delete', `delete('session')`], {}],
      ['alwaysCalled', 'note', {}],
    ],
  ],
  [
    'a server action that returns a status word',
    { fn: 'enrol' },
    `export const enrol = async (_: State, form: FormData): Promise<State> => {
      try {
        await createAccount(schema.parse(form))
        await signIn('password', form)
        return { status: 'done' }
      } catch (problem) {
        return problem instanceof ZodError ? { status: 'invalid' } : { status: 'broken' }
      }
    }`,
    [
      ...write('createAccount', { failures: [`{ status: 'invalid' }`, `{ status: 'broken' }`] }),
      ['orderedCalls', ['createAccount', 'signIn'], {}],
    ],
  ],
  [
    'a route whose refusals are objects of its own',
    { fn: 'PATCH' },
    `export async function PATCH(request: Request) {
      const session = await auth()
      if (!session?.user) return new Refusal('signed out').toResponse()
      const note = await findNote(await request.json())
      if (note?.owner !== session.user.id) return new Refusal('not yours').toResponse()
      await pin(note)
      return new Response('pinned')
    }`,
    [
      ['onlyWhen', 'pin', { resultOf: 'auth' }, {}],
      ['onlyWhen', 'pin', 'session.user.id === note.owner', {}],
      ['alwaysCalled', 'pin', { failures: ['Refusal'] }],
    ],
  ],
  [
    'a pages route that branches on the method, with Prisma',
    { fn: 'default' },
    `export default async function handle(req: NextApiRequest, res: NextApiResponse) {
      if (req.method === 'GET') return res.status(200).json(await list())
      if (req.method !== 'DELETE') return res.status(405).end()
      try {
        const seat = await prisma.seat.findUnique({ where: { org: req.query.org } })
        if (seat?.role !== 'OWNER' && seat?.role !== 'EDITOR') return res.status(403).json({})
        for (const page of await pagesOf(req.query.id)) await removeBlob(page.key)
        await prisma.book.delete({ where: { id: req.query.id, org: req.query.org } })
        return res.status(204).end()
      } catch (problem) {
        answerError(problem, res)
      }
    }`,
    [
      ...write('book.delete', { handledBy: ['answerError'] }),
      ['orderedCalls', ['removeBlob', 'book.delete'], { optional: ['removeBlob'] }],
      ['onlyWhen', 'book.delete', `seat.role === 'OWNER' || seat.role === 'EDITOR'`, {}],
      ['isCalled', 'book.delete', { containing: 'org' }],
      ['alwaysCalled', 'book.delete', { when: `req.method === 'DELETE'`, handledBy: ['answerError'] }],
    ],
  ],
  [
    'a Prisma transaction',
    { callback: 'prisma.$transaction' },
    `export const move = (from, to, cents) => prisma.$transaction(async (tx) => {
      const payer = await tx.wallet.update({ where: { id: from }, data: { cents: { decrement: cents } } })
      if (payer.cents < 0) throw new Error('overdrawn')
      return tx.ledger.create({ data: { from, to, cents } })
    }, { timeout: LIMIT })`,
    [
      ...write('tx.ledger.create'),
      ['neverCalled', 'prisma.*', {}],
      ['onlyWhen', 'ledger.create', 'payer.cents >= 0', {}],
    ],
  ],
  [
    'an Express route that hands errors to next',
    { callback: `router.delete('/notes/:id')` },
    `router.get('/notes/:id', auth.optional, async (req, res) => res.json(await find(req.params.id)))
    router.delete('/notes/:id', auth.required, async (req: Request, res: Response, next: NextFunction) => {
      try {
        await discard(req.params.id, req.auth?.user!.id)
        res.sendStatus(204)
      } catch (problem) {
        next(problem)
      }
    })`,
    [
      ...write('discard', { handledBy: ['next'] }),
      ['guardedBy', 'auth.required', {}],
      ['alwaysCalled', 'discard', {}],
      ['isCalled', 'discard', { containing: 'req.auth.user.id' }],
    ],
  ],
  [
    'an Express route chain with imported controllers, in CommonJS',
    { callback: `router.route('/:id').delete` },
    `const notes = require('./notes')
    const router = require('express').Router()
    router.route('/:id').get(may('read'), notes.show).delete(may('write'), validate(rules), notes.discard)
    module.exports = router`,
    [['guardedBy', `may('write')`, {}]],
  ],
  [
    'a Hono handler with status constants',
    { fn: 'rename' },
    `export const rename: Handler<Rename> = async (c) => {
      const changes = c.req.valid('json')
      if (Object.keys(changes).length === 0) return c.json({ success: false }, StatusCodes.UNPROCESSABLE_ENTITY)
      const [note] = await db.update(notes).set(changes).where(eq(notes.id, c.req.param('id'))).returning()
      return note ? c.json(note, StatusCodes.OK) : c.notFound()
    }`,
    [
      ...write('db.update(notes)'),
      ['alwaysCalled', 'db.update', {}],
      ['isCalled', 'db.update', { containing: 'eq(notes.id)' }],
    ],
  ],
  [
    'a NestJS controller',
    { fn: 'NotesController.discard' },
    `@Roles(Role.editor)
    @UseGuards(AuthGuard('jwt'), RolesGuard)
    @Controller('notes')
    export class NotesController {
      constructor(private readonly notes: NotesService) {}
      @Delete(':id')
      discard(@Param('id') id: string): Promise<void> {
        return this.notes.discard(id)
      }
    }`,
    [...write('notes.discard'), ['guardedBy', 'UseGuards(RolesGuard)', {}], ['guardedBy', 'Roles(Role.editor)', {}]],
  ],
  [
    'a NestJS service with private methods',
    { fn: 'Accounts.reset' },
    `export class Accounts {
      async reset(token: string, password: string) {
        let account: Account | null = null
        try { account = await this.accounts.byToken(token) } catch { account = null }
        if (!account) throw this.refusal('token')
        if (!(await this.tokens.isFresh(token))) throw this.refusal('stale')
        await this.sessions.endAll(account.id)
        return this.finish(account, password)
      }
      private refusal(why: string) { return new UnprocessableEntityException({ why }) }
      private async finish(account: Account, password: string) {
        const [, keys] = await Promise.all([this.accounts.store(account, password), this.tokens.issue(account)])
        return keys
      }
    }`,
    [
      ...write('accounts.store'),
      ['notCaughtAndSwallowed', 'accounts.byToken', {}],
      ['onlyWhen', 'accounts.store', { resultOf: 'isFresh' }, {}],
      ['orderedCalls', ['sessions.endAll', 'accounts.store'], {}],
    ],
  ],
  [
    'a tRPC router',
    { fn: 'noteRouter.delete' },
    `import { protectedProcedure, publicProcedure } from '../trpc'
    export const noteRouter = {
      all: publicProcedure.query(({ ctx }) => ctx.db.query.Note.findMany()),
      delete: protectedProcedure.input(z.string()).mutation(({ ctx, input }) => {
        return ctx.db.delete(Note).where(eq(Note.id, input))
      }),
    } satisfies TRPCRouterRecord`,
    [...write('db.delete(Note)'), ['guardedBy', 'protectedProcedure', {}], ['alwaysCalled', 'db.delete', {}]],
  ],
]
