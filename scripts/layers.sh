#!/bin/sh
# Checks the folders given, or all of src and games, against the rules in layers.awk.
set -eu
cd "$(dirname "$0")/.."

[ $# -gt 0 ] || set -- src games
files=$(find "$@" -name '*.[ch]')
[ -n "$files" ] || { echo "no C files in $*" >&2; exit 2; }

# shellcheck disable=SC2046 # one word a file
LC_ALL=C awk -v games="$(cd games && echo *)" -f scripts/layers.awk \
    $(echo "$files" | sed 's|^\./||; s|//*|/|g' | sort)
