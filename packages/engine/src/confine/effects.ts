/** What a run did beyond its free folders. Paths are real and absolute. */
export interface Effects {
  /** Files and folders that it changed, without what the folders hold. */
  changed: string[]
  /** Paths that it removed or moved, with all below them. */
  replaced: string[]
  /** Paths that it made, with all below them. */
  created: string[]
  /** What other programs were pointed at, as in `git push`, `make in /app` or `rm -r dist on /app/dist`. */
  commands: string[]
  /** The services that it contacted and did not start itself: `host:port`, or a socket's path. */
  addresses: string[]
  /** It started a program other than Node, which may have opened any port. */
  ranPrograms: boolean
}

export type EffectList = Exclude<keyof Effects, 'ranPrograms'>

/** What the processes of one trial may do. */
export interface Rules {
  /** The effects of the unmutated run. Without them nothing is stopped or undone, only recorded. */
  allowed?: Effects
  /** Folders in which anything goes, such as a scratch copy. A link that leads out of one is followed. */
  free: string[]
  /** The top of a scratch copy. A path in it that is not free has the rules of the real path that it stands for. */
  copy?: string
  /** When the trial began. What is newer is not the user's. */
  startedAt: number
  /** If other programs may start servers for the tests: the local ports that were in use before the trial. */
  takenPorts?: number[]
}

/** What the processes of a trial need to know of it. */
export interface Confinement {
  /** For its journal and backups. Whoever first needs it makes it. */
  folder: string
  rules: Rules
}

/** What a trial did, and what it was kept from doing. */
export interface Conduct {
  effects: Effects
  /** Each reads on from "tried to", as in `remove /home/me`. */
  blocked: string[]
  /** What `load` said of each import that had no stub. A red result may then be its doing. */
  missingStubs?: string[]
}

export function mergeEffects(...all: (Effects | undefined)[]): Effects {
  const union = (key: EffectList) => [...new Set(all.flatMap((effects) => effects?.[key] ?? []))]
  return {
    changed: union('changed'),
    replaced: union('replaced'),
    created: union('created'),
    commands: union('commands'),
    addresses: union('addresses'),
    ranPrograms: all.some((effects) => effects?.ranPrograms),
  }
}
