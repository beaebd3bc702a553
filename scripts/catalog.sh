#!/bin/sh
# Prints the C source of the catalog: the games named as arguments, each with the levels in
# maps/GAME/. A level's file is NN-NAME.map, where the number sets the order.
set -eu

echo '#include "engine/catalog.h"'
for game in "$@"; do
    echo "extern const Game ${game}_game;"
    echo "static const ShippedLevel ${game}_levels[] = {"
    for file in maps/"$game"/*.map; do
        name=${file##*/}
        name=${name%.map}
        echo "{\"${name#*-}\","
        sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' "$file"
        echo '},'
    done
    echo '};'
done
echo 'const Shelf catalog[] = {'
for game in "$@"; do
    echo "{&${game}_game, ${game}_levels, COUNT_OF(${game}_levels)},"
done
echo '};'
echo 'const int catalog_count = COUNT_OF(catalog);'
