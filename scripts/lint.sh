#!/bin/sh
# Checks the C files given, or all of them: format, clang-tidy, and warnings under gcc and clang.
set -eu
cd "$(dirname "$0")/.."

flags=$(make -s print-flags)
files=$(find "${@:-.}" -name '*.[ch]' -not -path './build/*' | sort)
sources=$(echo "$files" | grep '\.c$')
product=$(echo "$sources" | grep -v '^\(\./\)\?tests/' || true)
jobs=$(getconf _NPROCESSORS_ONLN)

echo "$files" | xargs clang-format --dry-run --Werror
for compiler in gcc clang; do
    # shellcheck disable=SC2086 # the flags are several words
    echo "$product" | xargs -r -P "$jobs" -n 16 $compiler $flags -Werror -fsyntax-only
done
# One file a run, since clang-tidy 14 carries what it knows of va_list from one file to the next.
# The analyzer gets a smaller budget for each function than its default, which would take minutes.
# shellcheck disable=SC2086
echo "$sources" | xargs -P "$jobs" -I {} clang-tidy --quiet {} -- $flags -fno-caret-diagnostics \
    -Xclang -analyzer-config -Xclang max-nodes=30000
