export function withTax(cents: number, customer: { isExempt: boolean }): number {
  if (customer.isExempt) return cents
  return Math.round(cents * 1.2)
}
