#!/bin/sh
# Plays each board of the UCI tic-tac-toe endgame set through `gridwit solve`, and checks that the
# game is over and that X has won exactly where the set says so.
# Usage, from the project's root: sh tests/data/check_tictactoe.sh DATA_FOLDER
set -eu

boards=${1:?give the folder that holds tic-tac-toe/endgames.csv}/tic-tac-toe/endgames.csv

# A board does not say which mark came last, so this prints one order of moves for each mark that
# might have. The program refuses those in which the game ends sooner.
orders() {
    tr -d '\r' <"$boards" | awk -F, 'NR > 1 {
        count["x"] = count["o"] = 0
        for (i = 1; i <= 9; i++)
            tiles[$i, count[$i]++] = sprintf("%c%d", 97 + (i - 1) % 3, 1 + (i - 1) / 3)
        for (turn = 0; turn < count["x"]; turn++) {
            moves = ""
            for (move = 0; move < count["x"] + count["o"]; move++) {
                mark = move % 2 ? "o" : "x"
                moves = moves " " tiles[mark, (int(move / 2) + turn) % count[mark]]
            }
            print NR, $10 moves
        }
    }'
}

orders | {
    right=0 answered=0
    while read -r row x_has_won moves; do
        [ "$row" != "$answered" ] || continue
        # shellcheck disable=SC2086 # one word a move
        answer=$(./gridwit solve 3x3 3 $moves 2>/dev/null) || continue
        answered=$row
        case $answer in
        *'loss for O (the game is over)'*) verdict=true ;;
        *'(the game is over)'*) verdict=false ;;
        *) verdict=unfinished ;;
        esac
        if [ "$verdict" = "$x_has_won" ]; then
            right=$((right + 1))
        else
            echo "$boards:$row: expected $x_has_won, but got $verdict after $moves" >&2
        fi
    done
    echo "tic-tac-toe: $right of 958 boards classified correctly"
    [ "$right" -eq 958 ]
}
