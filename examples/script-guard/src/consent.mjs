export function setConsent(store, userId, granted) {
  store.users.set(userId, { granted })
  store.audit.push({ userId, granted })
  if (!granted) store.showcase.delete(userId)
}
