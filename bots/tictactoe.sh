#!/bin/sh
# Tic-tac-toe on the 3x3 board: wins if it can, blocks if it must, or else takes the best square.
set -eu

lines='a1,b1,c1 a2,b2,c2 a3,b3,c3 a1,a2,a3 b1,b2,b3 c1,c2,c3 a1,b2,c3 c1,b2,a3'

# Succeeds if the square $1 holds the mark $2.
holds() {
    case $board in *"$1$2"*) ;; *) return 1 ;; esac
}

# Sets `square` to an empty one that would complete a line of the mark $1.
complete_line() {
    for line in $lines; do
        count=0 square='' middle=${line#*,}
        for each in "${line%%,*}" "${middle%,*}" "${line##*,}"; do
            if holds "$each" "$1"; then count=$((count + 1)); fi
            if holds "$each" .; then square=$each; fi
        done
        if [ $count = 2 ] && [ "$square" ]; then return; fi
    done
    return 1
}

while read -r seen; do
    case $seen in
    *'"result":'*) exit ;;
    *'"you":"x"'*) mine=X theirs=O ;;
    *) mine=O theirs=X ;;
    esac
    # From "map":["X..",".O.","..."] to a1X b1. c1. a2. b2O and so on.
    board=$(echo "${seen##*\"map\":}" | sed 's/[^XO.]//g
        s/\(.\)\(.\)\(.\)\(.\)\(.\)\(.\)\(.\)\(.\)/a1\1 b1\2 c1\3 a2\4 b2\5 c2\6 a3\7 b3\8 c3/')
    if complete_line $mine; then
        echo "show why it wins"
    elif complete_line $theirs; then
        echo "show why it blocks a line"
    else
        echo "show why no free square is on more lines"
        for square in b2 a1 c1 a3 c3 b1 a2 c2 b3; do
            if holds $square .; then break; fi
        done
    fi
    echo "place $square"
done
