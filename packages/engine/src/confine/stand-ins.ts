// Scripts in a shell or in Python can't take the preload. They get a stand-in for each program on the PATH, and an audit hook.
//
// Each lets through by itself what stays inside the trial's own folders, and asks a Node process about the rest.
import path from 'node:path'
import { attempt, distFile } from '@redproof/base'
import { disk, entryAt, writeText } from './disk.ts'

/** The folders in which no question need be asked, as a list like PATH. */
export const ownVariable = 'REDPROOF_OWN'
/** The scripts that were checked before the trial began, each with its arguments and between bars. */
export const readVariable = 'REDPROOF_READ'
/** Which program the last stand-in of this process handed over to. */
export const passedVariable = 'REDPROOF_PASSED'

/** What these do is all in their paths and addresses. A plain word given to any other may be a subcommand. */
export const tools = new Set(
  'rm rmdir unlink shred mv cp ln install rsync mkdir touch truncate tee dd chmod chown chgrp sed find tar unzip git curl wget'.split(
    ' ',
  ),
)

/** The subcommands of git that change nothing and contact no one. */
export const gitReaders =
  'status diff log show blame grep describe rev-parse rev-list merge-base ls-files ls-tree cat-file --version'.split(
    ' ',
  )

/** These touch no file, whatever they are given. */
export const inert = 'echo printf true false : exit pwd sleep set wait which uname whoami basename dirname'.split(' ')
/** These only read, or pass their input on. */
export const readers = 'cat ls test [ [[ head tail wc grep diff cmp stat type dir readlink realpath tr cut'.split(' ')
export const shells = 'sh bash dash zsh ksh ash'.split(' ')

const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`

/** It uses only the shell's own commands, so that the usual case starts no other process. */
const shellScript = (folder: string) => `#!/bin/sh
is_own() {
  CDPATH= cd -P -- "$1" 2>/dev/null || return 0
  set -- "$PWD"
  cd "$_start"
  IFS=:
  for _own in $${ownVariable}; do case $1/ in "$_own"/*) return 0 ;; esac; done
  return 1
}
stays_inside() {
  if [ "$_name" = git ]; then case $1 in ${gitReaders.join('|')}) ;; *) return 1 ;; esac; fi
  case $_name in
  ${shells.join('|')})
    # The project's scripts are read for their redirections. An installed one is a program like any other.
    case $1 in */redproof-scratch-*) ;; /*) [ -x "$1" ] && return 0 ;; esac
    case $${readVariable} in *"|$*|"*) ;; *) return 1 ;; esac ;;
  ${[...tools].join('|')}) ;;
  *) case $1 in *[!a-z:-]*|-*|'') ;; *) [ -e "$1" ] || return 1 ;; esac ;;
  esac
  is_own . || return 1
  for _word; do
    for _path in "$_word" "\${_word#*=}"; do
      case $_path in *://*) return 1 ;; /dev/null) continue ;; esac
      if [ -d "$_path" ]; then is_own "$_path" || return 1
      elif [ -L "$_path" ]; then return 1
      else case $_path in ?*/*) is_own "\${_path%/*}" || return 1 ;; /*) [ ! -e "$_path" ] || return 1 ;; esac
      fi
    done
  done
}
set -f
_start=$PWD _name=\${0##*/} _here=${quote(folder)}
stays_inside "$@" || NODE_OPTIONS= ${quote(process.execPath)} ${quote(distFile('ask-guard.cjs'))} run "$_name" "$@" </dev/null || exit 1
# A version manager's shim may take us for the real program, and start us again. Then the search goes on behind it.
_call="$$ $_name $# $1" _last=$_here
case $${passedVariable} in "$_call":*) _last=\${${passedVariable}##*:} ;; esac
IFS=:
for _folder in \${PATH#*"$_last":}; do
  if [ "$_folder" != "$_here" ] && [ -f "$_folder/$_name" ] && [ -x "$_folder/$_name" ]; then
    export ${passedVariable}="$_call:$_folder"
    exec "$_folder/$_name" "$@"
  fi
done
echo "$_name: not found" >&2
exit 127
`

const pythonScript = () => `import os, sys

def install():
    import _weakrefset
    own = [folder for folder in os.environ.get('${ownVariable}', '').split(os.pathsep) if folder]
    env, granted, named, bound = dict(os.environ, NODE_OPTIONS=''), set(), set(), _weakrefset.WeakSet()
    # For each event: the function of node:fs that is like it, how many paths it has, and where its folder's descriptor is.
    changes = {
        'os.remove': ('unlink', 1, 1), 'os.rmdir': ('rmdir', 1, 1), 'shutil.rmtree': ('rm', 1, 1),
        'os.rename': ('rename', 2, 2), 'os.link': ('link', 2, 2), 'os.symlink': ('symlink', 2, 2),
        'os.mkdir': ('mkdir', 1, 2), 'os.truncate': ('truncate', 1, 9),
        'os.chmod': ('chmod', 1, 2), 'os.chown': ('chown', 1, 3), 'os.utime': ('utimes', 1, 3),
    }

    def ask(*question):
        if question in granted: return
        import subprocess
        command = [${JSON.stringify(process.execPath)}, ${JSON.stringify(distFile('ask-guard.cjs'))}] + [str(part) for part in question]
        answer = subprocess.run(command, env=env, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE)
        if answer.returncode: raise PermissionError(13, answer.stderr.decode(errors='replace').strip())
        granted.add(question)

    def is_own(path):
        places = os.path.realpath(path), os.path.realpath(os.path.dirname(path))
        return '__pycache__' in path or path == os.devnull or all(
            any((place + os.sep).startswith(folder + os.sep) for folder in own) for place in places)

    def change(name, paths, *rest):
        if any(isinstance(path, int) for path in paths): return
        paths = [os.path.join(os.getcwd(), os.fsdecode(path)) for path in paths if path]
        if not paths or all(is_own(path) for path in paths): return
        is_new = name in ('mkdir', 'open') and not os.path.lexists(paths[0])
        ask('fs', name, *(paths + list(rest)))
        if is_new: own.append(os.path.realpath(paths[0]))

    def contact(socket, address):
        if not isinstance(address, tuple): return address and ask('socket', os.fsdecode(address).replace('\\0', '@'))
        host, port = address[:2]
        is_local = host in ('', 'localhost', '127.0.0.1', '0.0.0.0', '::1', '::')
        ports = [each.getsockname()[1:2] for each in bound if each.fileno() >= 0]
        if not ((port,) in ports if is_local else port in named): ask('udp' if socket.type == 2 else 'tcp', host, port)

    def hook(event, args):
        if event == 'open':
            if args[2] & (os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC):
                change('open', args[:1], 'wx' if args[2] & os.O_EXCL else 'w')
        elif event in changes:
            name, count, at = changes[event]
            if args[at:at + 1] in ((), (None,), (-1,)): change(name, args[:count])
        elif event == 'socket.bind': bound.add(args[0])
        elif event in ('socket.connect', 'socket.sendto', 'socket.sendmsg'): contact(*args)
        # A name can lead to another address each time, so it is the name that is asked about.
        elif event == 'socket.getaddrinfo' and isinstance(args[1], int) and isinstance(args[0], str):
            if '.' in args[0] and args[0][-1].isalpha():
                ask('tcp', args[0], args[1])
                named.add(args[1])

    sys.addaudithook(hook)

if hasattr(sys, 'addaudithook'): install()

# This file hides any other of its name.
here, this = os.path.dirname(__file__), sys.modules.pop('sitecustomize')
sys.path[:] = [folder for folder in sys.path if folder != here]
try: import sitecustomize
except ImportError: sys.modules['sitecustomize'] = this
`

/** Makes the stand-ins beside a trial's folder, once for all trials of a run, and says where they are. */
export function standInsFor(trialFolder: string): string {
  const folder = path.join(path.dirname(trialFolder), 'stand-ins')
  if (entryAt(folder)) return folder
  const draft = disk.mkdtempSync(folder)
  writeText(path.join(draft, 'sitecustomize.py'), pythonScript())
  if (process.platform !== 'win32') {
    writeText(path.join(draft, '.tool'), shellScript(folder), 0o755)
    // A script may ask whether a tool is installed.
    const searched = (process.env.PATH ?? '').split(path.delimiter).filter((each) => path.isAbsolute(each))
    const programs = new Set(searched.flatMap((each) => attempt(() => disk.readdirSync(each)) ?? []))
    for (const name of ['node', '.tool', ...inert, ...readers]) programs.delete(name)
    // A shell may take in a file from the PATH, and Python one from this folder. Names may differ only in case.
    for (const name of programs)
      if (!/\.(\w*sh|py)$/.test(name)) attempt(() => disk.symlinkSync('.tool', path.join(draft, name)))
  }
  try {
    disk.renameSync(draft, folder)
  } catch {
    // Another process was quicker.
  }
  return folder
}
