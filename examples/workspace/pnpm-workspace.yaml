packages:
  - packages/*
shellEmulator: true
