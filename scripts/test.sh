#!/usr/bin/env bash
# Judges solutions on their cases, from any directory. It builds none of the other tools.
# It never changes directory, so relative paths stay the caller's.
set -euo pipefail
options=(--quiet --manifest-path "$(dirname -- "${BASH_SOURCE[0]}")/judge/Cargo.toml")
# A terminal shows that a build is going on, by the rule in judge/src/cargo.rs.
if [ -t 2 ] && [ -z "${CARGO_TERM_PROGRESS_WHEN+set}" ]; then
  options+=("--config=term.progress.when='always'" --config=term.progress.width=50)
fi
exec cargo run "${options[@]}" -- "$@"
