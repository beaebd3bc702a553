#!/bin/sh
# The engine needs no game in particular: a build of two of them links, and plays just those.
set -eu
cd "$(dirname "$0")/../.."
build=build/some-games

make -s -j"$(getconf _NPROCESSORS_ONLN)" GAMES='snake stealth' CFLAGS=-O0 \
    BUILD=$build PROGRAM=$build/gridwit >/dev/null
$build/gridwit sim snake --size 10x10 >/dev/null
$build/gridwit sim stealth >/dev/null
if $build/gridwit sim lemmings >/dev/null 2>&1; then
    echo "a game that was left out still plays" >&2
    exit 1
fi
echo "some games: snake and stealth link and run alone"
