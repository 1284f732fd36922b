/** Stands in for a global set-up that is already running, and for its tear-down. */
export default function nothing(): void {}
