// The tests use matcher aliases that Jest 30 removed.
const alias = (name) =>
  function (received, ...args) {
    try {
      ;(this.isNot ? expect(received).not : expect(received))[name](...args)
      return { pass: !this.isNot, message: () => '' }
    } catch (e) {
      return { pass: this.isNot, message: () => e.message }
    }
  }
expect.extend({
  toBeCalledWith: alias('toHaveBeenCalledWith'),
  toBeCalledTimes: alias('toHaveBeenCalledTimes'),
  toThrowError: alias('toThrow'),
})
