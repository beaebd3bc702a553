#!/bin/sh
# Tries the Makefile on a tiny program: what a change rebuilds, and which flags reach the compiler.
set -eu
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/src/cli" "$work/tests" "$work/scripts" "$work/bin"
cp Makefile "$work"
cp tests/tests.mk "$work/tests"
cd "$work"
unset CFLAGS CPPFLAGS LDFLAGS LDLIBS MAKEFLAGS
export GAMES='one two'

cat >src/cli/main.c <<'END'
#include <stdio.h>
extern const char games[];
int main(void) { printf("%s: %s\n", WORD, games); }
END
cat >scripts/catalog.sh <<'END'
echo "const char games[] = \"$*\";"
END
for game in $GAMES; do
    mkdir -p "games/$game"
    echo "int $game;" >"games/$game/game.c"
done

fail() {
    echo "$1" >&2
    cat log >&2
    exit 1
}
build() { make GAMES="$GAMES" CPPFLAGS="-DWORD='\"$word\"'" "$@" >log 2>&1 || fail "make $* failed"; }
ran() { grep -q -- "$1" log || fail "make did not run '$1'"; }
skipped() { ! grep -q -- "$1" log || fail "make ran '$1'"; }
prints() { [ "$(./gridwit)" = "$1" ] || fail "printed '$(./gridwit)', not '$1'"; }
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

word=first
build && prints 'first: one two'
build -q
word=second
build && prints 'second: one two'
GAMES=two
build && prints 'second: two' && skipped 'main\.c'
build -n LDLIBS=-lc && ran '-o gridwit .* -lc$'
build LDLIBS=-lc && ran '-o gridwit' && skipped 'main\.c'
build CFLAGS=-O1 && ran 'main\.c'
build CFLAGS=-O1 CC='env cc' && ran 'main\.c'

echo 'int extra(void); int extra(void) { return 0; }' >src/extra.c
build all build/release/libgridwit.a
cp src/extra.c src/twin.c
! (build) 2>/dev/null || fail "two functions of one name were linked"
ran 'multiple definition\|duplicate symbol'
rm src/extra.c src/twin.c
build all build/release/libgridwit.a
! { ar t build/release/libgridwit.a && nm gridwit; } | grep -q extra ||
    fail "a deleted source is still linked"

PATH="$work/bin:$PATH"
stand_in pkg-config 'case $* in --libs*) echo -lncursesw -lsplit ;; *) echo -I/opt/curses ;; esac'
build -n && ran ' -I/opt/curses ' && ran '-o gridwit .* -lncursesw -lsplit '
stand_in pkg-config 'exit 1'
build -n && ran '-o gridwit .* -lncursesw ' && skipped DARWIN
stand_in uname 'echo Darwin'
build -n && ran '-o gridwit .* -lncurses ' && ran ' -D_DARWIN_C_SOURCE -D_XOPEN_SOURCE_EXTENDED '
echo "makefile: ok"
