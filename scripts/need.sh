#!/bin/sh
# Makes sure that the Debian packages named are usable. Missing ones are installed with apt; on
# other systems they are listed, with their names there.
set -eu

has_header() {
    # shellcheck disable=SC2046,SC2086 # flags are several words
    printf '#include <%s>\n' "$1" |
        ${CC:-cc} ${CPPFLAGS:-} $(${PKG_CONFIG:-pkg-config} --cflags-only-I ncursesw) -E -
}

has() {
    case $1 in
    gcc) ${CC:-cc} --version ;;
    libc6-dev) has_header stdio.h ;;
    libncurses-dev) has_header curses.h ;;
    libcmocka-dev) has_header cmocka.h ;;
    libtcod-dev) has_header libtcod/libtcod.h ;;
    libclang-rt-dev) ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.fuzzer* ;;
    python3-scipy) /usr/bin/python3 -c 'import scipy' ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

missing=
for package in "$@"; do
    has "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "gridwit needs:$missing" >&2
if ! command -v apt-get >/dev/null; then
    echo "Those are Debian's names. Install them with your package manager and run this again." >&2
    echo "  Fedora: gcc ncurses-devel libcmocka-devel tmux" >&2
    echo "  Arch:   gcc ncurses cmocka tmux" >&2
    echo "  macOS:  xcode-select --install; brew install cmocka tmux" >&2
    exit 1
fi

as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
if [ -n "$as_root" ] && ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install$missing" >&2
    exit 1
fi

echo "Installing with apt." >&2
$as_root apt-get update -qq
# shellcheck disable=SC2086 # one word a package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
