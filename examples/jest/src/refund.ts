import { gateway } from '@/gateway'
import { sendMail } from '@/mail'

export interface Order {
  id: string
  email: string
  cents: number
  ageInDays: number
}

const isRefundable = (order: Order) => order.ageInDays <= 30

export async function refund(order: Order): Promise<void> {
  if (!isRefundable(order)) throw new Error('The order is too old')
  await gateway.refund(order.id, order.cents)
  await sendMail(order.email, 'Your money is on its way')
}
