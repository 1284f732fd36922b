exports.recipients = (users) => users.filter((user) => !user.hasOptedOut).map((user) => user.id)
