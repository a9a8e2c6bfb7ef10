#!/usr/bin/env bash
# Judges solutions on their stored cases: `cargo xtask test`, from any directory.
# It never changes directory, so relative paths stay the caller's.
set -euo pipefail
exec cargo run --quiet --manifest-path "$(dirname -- "${BASH_SOURCE[0]}")/xtask/Cargo.toml" -- test "$@"
