#!/bin/sh
# Checks every query of every scenario in DATA/movingai against its published length. Jump points
# answer them all, with landmarks and, in batches too small for a survey, without. A* and Dijkstra,
# being slower, answer all on small maps and a sample elsewhere.
set -eu

folder=${1:?usage: check_movingai.sh DATA}/movingai
sample=$(mktemp)
trap 'rm -f "$sample"' EXIT

for scenario in "$folder"/*.map.scen; do
    map=${scenario%.scen}
    echo "${map##*/}"
    ./gridwit path "$map" --scen "$scenario"
    for first in $(seq 2 150 "$(grep -c '[0-9]' "$scenario")"); do
        grep '[0-9]' "$scenario" | sed -n "1p; $first,$((first + 149))p" >"$sample"
        ./gridwit path "$map" --scen "$sample" >/dev/null
    done
    awk 'NR == 1 || $3 * $4 < 20000 || NR % 40 == 0' "$scenario" >"$sample"
    ./gridwit path "$map" --scen "$sample" --algo astar
    ./gridwit path "$map" --scen "$sample" --algo dijkstra
done
