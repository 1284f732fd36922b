const { mustCatch } = require('redproof')
const { recipients } = require('../src/recipients.js')

test('nobody who opted out gets mail', () => {
  mustCatch('a user who opted out is mailed', { file: 'src/recipients.js', from: '!user.hasOptedOut', to: 'true' })

  expect(recipients([{ id: 1 }, { id: 2, hasOptedOut: true }])).toEqual([1])
})
