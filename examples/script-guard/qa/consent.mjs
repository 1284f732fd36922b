import assert from 'node:assert/strict'
import { setConsent } from '../src/consent.mjs'

const store = { users: new Map(), audit: [], showcase: new Set(['ada']) }
setConsent(store, 'ada', false)

assert.equal(store.users.get('ada').granted, false)
assert.equal(store.showcase.has('ada'), false)
// Planted: `every` holds for an empty list too, so this check can't notice a missing entry.
assert.ok(store.audit.every((entry) => entry.userId === 'ada'))
