export async function sendMail(to: string, subject: string): Promise<void> {
  await fetch('https://mail.example/send', { method: 'POST', body: JSON.stringify({ to, subject }) })
}
