#!/usr/bin/env bash
# Judges solutions on their cases, from any directory or link. It builds none of the other tools.
# It never changes directory, so relative paths stay the caller's.
set -euo pipefail
script="${BASH_SOURCE[0]}"
# Before 12.3, macOS has no `readlink -f`, so only a link may need it.
[ ! -L "$script" ] || script="$(readlink -f -- "$script")"
here="$(CDPATH='' cd -P -- "$(dirname -- "$script")" && pwd)"
options=(--quiet --manifest-path "$here/judge/Cargo.toml")
# A terminal shows that a build is going on, by the rule in judge/src/building/cargo.rs.
if [ -t 2 ] && [ -z "${CARGO_TERM_PROGRESS_WHEN+set}" ]; then
  options+=("--config=term.progress.when='always'" --config=term.progress.width=50)
fi
# A quiet Cargo waits for its lock without a word. Where Linux's flock finds it taken, we say so.
flock -s -n -E 99 "${CARGO_TARGET_DIR:-$here/../target}/debug/.cargo-lock" true 2>/dev/null ||
  [ $? != 99 ] || echo "Waiting for another run's build to finish." >&2
exec cargo run "${options[@]}" -- "$@"
