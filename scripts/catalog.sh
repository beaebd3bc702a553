#!/bin/sh
# Prints the C source of the catalog: the games named as arguments, each with the levels and
# blocks in maps/GAME/, and the lessons that are about them. In a file's name, NN-NAME, the number sets
# the order.
set -eu

entry() {
    name=${1##*/}
    name=${name%.*}
    echo "{\"${name#*-}\","
    sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' "$1"
    echo '},'
}

echo '#include "engine/catalog.h"'
for game in "$@"; do
    echo "extern const Game ${game}_game;"
    echo "static const ShippedLevel ${game}_levels[] = {"
    for file in maps/"$game"/*.map; do
        entry "$file"
    done
    echo '};'
    echo "static const ShippedLevel ${game}_blocks[] = {"
    for file in maps/"$game"/*.block; do
        if [ -f "$file" ]; then entry "$file"; fi
    done
    echo '{0}};'
done
echo 'const ShippedLevel catalog_lessons[] = {'
for file in lessons/*.lesson; do
    case " $* " in *" $(sed -n 's/^type //p' "$file") "*) entry "$file" ;; esac
done
echo '{0}};'
echo 'const Shelf catalog[] = {'
for game in "$@"; do
    echo "{&${game}_game, ${game}_levels, COUNT_OF(${game}_levels), ${game}_blocks},"
done
echo '};'
echo 'const int catalog_count = COUNT_OF(catalog);'
