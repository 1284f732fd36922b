export const gateway = {
  async refund(orderId: string, cents: number): Promise<void> {
    await fetch('https://payments.example/refunds', { method: 'POST', body: JSON.stringify({ orderId, cents }) })
  },
}
