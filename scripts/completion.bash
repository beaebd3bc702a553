# Bash completion for gridwit. Games, levels, brains and settings come from the program itself.

# The names under one key of `gridwit list --json`, for every game or for the one given.
_gridwit_listed() {
    "$1" list ${3:+"$3"} --json 2>/dev/null |
        sed -E "s/.*\"$2\":(\[([^]]*)\]|(\"[^\"]*\")).*/\2\3/; s/[\",]/ /g"
}

_gridwit() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3 games game='' words='' word
    games=$(_gridwit_listed "$program" game)
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $game && " ${games//$'\n'/ } " == *" $word "* ]] && game=$word
    done

    if [[ $current == -* ]]; then
        words=$("$program" --help | grep -oE -- '--[a-z][a-z-]+' | sort -u)
        [[ $game ]] && for word in $(_gridwit_listed "$program" settings "$game"); do
            words+=" --$word"
        done
    elif [[ $COMP_CWORD == 1 ]]; then
        words="$games $("$program" --help | sed -nE 's/^  gridwit ([a-z]+) .*/\1/p' | uniq)"
    elif [[ ${COMP_WORDS[1]} == tour ]]; then
        words=$("$program" tour --help | sed -n 's/^  //p')
    else
        case $previous in
        --brain) words=$(_gridwit_listed "$program" brains "$game") ;;
        --heuristic) words='octile manhattan euclidean chebyshev' ;;
        --algo)
            words='dijkstra astar jps'
            [[ ${COMP_WORDS[1]} == solve ]] && words='minimax alphabeta master'
            ;;
        --format) words='text ansi svg cast' ;;
        --type) words=$games ;;
        "$game")
            words="$(_gridwit_listed "$program" levels "$game") random"
            [[ ${COMP_WORDS[1]} == sim ]] && words+=' all'
            ;;
        demo | race | sim | render | print | list) words=$games ;;
        esac
    fi
    # shellcheck disable=SC2207 # no name holds a space
    COMPREPLY=($(compgen -W "$words" -- "$current"))
}

complete -o default -F _gridwit gridwit
