#!/usr/bin/env bash
# Judges solutions on their cases, from any directory. It builds none of the other tools.
# It never changes directory, so relative paths stay the caller's.
set -euo pipefail
exec cargo run --quiet --manifest-path "$(dirname -- "${BASH_SOURCE[0]}")/judge/Cargo.toml" -- "$@"
