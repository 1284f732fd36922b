import { withTax } from '@shop/money'

export function total(prices: number[], customer: { isExempt: boolean }): number {
  const sum = prices.reduce((all, price) => all + price, 0)
  return withTax(sum, customer)
}
