#!/bin/sh
# Runs scripts/need.sh on pretended systems, whose PATH holds only the stand-ins made here.
set -eu
cd "$(dirname "$0")/../.."
bin=$(mktemp -d)
trap 'rm -rf "$bin"' EXIT

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$bin/$1"
    chmod +x "$bin/$1"
}

# expect STATUS TEXT PACKAGE...
expect() {
    wanted=$1 text=$2 status=0
    shift 2
    said=$(PATH=$bin /bin/sh scripts/need.sh "$@" 2>&1) || status=$?
    case $status:$said in
    "$wanted":*"$text"*) ;;
    *) echo "need.sh $*: wanted $wanted and '$text', got $status and '$said'" >&2 && exit 1 ;;
    esac
}

export CC='ccache gcc'
stand_in ccache 'exec "$@"'
expect 1 'gridwit needs: gcc' gcc
stand_in gcc 'exit 0'
expect 0 '' gcc libc6-dev
expect 1 'brew install' gcc tmux

stand_in apt-get 'exit 0'
stand_in id 'echo 1000'
expect 1 'As root, run: apt-get install tmux clang' gcc tmux clang
stand_in sudo 'echo "sudo $*"'
expect 0 'apt-get install -y -qq --no-install-recommends tmux' gcc tmux
echo "need.sh: ok"
