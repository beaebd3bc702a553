#!/bin/sh
# Builds from the release tarball, installs, deletes the source, and runs what was installed.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
installed="$work/staging area/opt/games"

make -s dist RELEASE=gridwit-check
tar -C "$work" -xzf gridwit-check.tar.gz
rm gridwit-check.tar.gz
install_with() {
    make -s -j2 -C "$work/gridwit-check" "$1" DESTDIR="$work/staging area" PREFIX=/opt/games \
        CC=gcc CFLAGS='-O0 -frecord-gcc-switches' LDFLAGS=-Wl,-rpath,/from/ldflags >/dev/null
}
install_with install
cp -R "$installed" "$work/kept"
install_with uninstall
[ -z "$(find "$installed" -type f)" ]
rm -r "$work/gridwit-check"

cd /
PATH="$work/kept/bin:$PATH"
grep -q -- ' -O0' "$work/kept/bin/gridwit"
grep -q /from/ldflags "$work/kept/bin/gridwit"
for game in snake duel lemmings defense stealth tictactoe lab; do
    gridwit sim $game --max-ticks 3 --json | grep -q "\"game\":\"$game\""
done

gridwit sim tictactoe --opponent random --seed 1 \
    --brain "exec:$work/kept/share/gridwit/bots/tictactoe.sh" | grep -q ': won'

# The man page has every option that --help has.
for option in $(gridwit --help | sed -n 's/^  \(--[a-z][a-z-]*\).*/\1/p'); do
    sed 's/\\-/-/g' "$work/kept/share/man/man6/gridwit.6" | grep -q -- "$option"
done

typed=gridwit
completes() {
    expected=$1
    shift
    found=$(HOME=$work bash -c '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _gridwit "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"' \
        "$work/kept/share/bash-completion/completions/gridwit" "$typed" "$@")
    [ "$found" = "$expected" ] || { echo "$*: completed to '$found', not '$expected'"; exit 1; }
}
# shellcheck disable=SC2088 # the tilde reaches completion as it was typed
for typed in gridwit "$work/kept/bin/gridwit" '~/kept/bin/gridwit'; do
    completes 'snake stealth sim solve' s
    completes lemmings sim lem
    completes 'safe shortcut' snake --brain s
    completes random sim stealth ran
    completes garden snake --seed 1 --auto ga
    completes '' demo snake ga
    completes watchman print stealth wa
    completes human tictactoe --opponent hu
    completes 'a-star alpha-beta' tour a
    completes lemmings edit new.map --type lem
    completes --lives defense --li
    completes --scen path /maps/a.map --sce
    completes '' check /maps/a.map ''
done
echo "install, uninstall, man page and completion: ok"
