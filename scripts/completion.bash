# Bash completion for gridwit. Games, levels, brains and settings come from the program itself.

# The names under one key of `gridwit list --json`, for every game or for the one given.
_gridwit_listed() {
    "$1" list ${3:+"$3"} --json 2>/dev/null |
        sed -E "s/.*\"$2\":(\[([^]]*)\]|(\"[^\"]*\")).*/\2\3/; s/[\",]/ /g"
}

# The indented names under a heading of a command's help.
_gridwit_under() {
    "$1" "$2" --help | sed -n "/^$3/,/^\$/s/^  //p"
}

# True of an option that is followed by its value.
_gridwit_takes_value() {
    [[ $2 == --* ]] && ! "$1" help all | grep -qE -- "^  $2(  |\$)"
}

# What a command takes after its game.
_gridwit_levels() {
    case $2 in
    run | demo | list | edit | help) return ;;
    sim) echo all ;;
    print) _gridwit_under "$1" "$3" Blocks | tr -d , ;;
    esac
    _gridwit_listed "$1" levels "$3"
    echo random
}

_gridwit() {
    local program=${1/#\~\//$HOME/} current=$2 previous=$3 games game='' words='' word
    local commands command=play
    games=$(_gridwit_listed "$program" game)
    commands=$("$program" help all | sed -nE 's/^  gridwit ([a-z]+).*/\1/p' | uniq)
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $game && " ${games//$'\n'/ } " == *" $word "* ]] && game=$word
    done
    [[ " ${commands//$'\n'/ } " == *" ${COMP_WORDS[1]} "* ]] && command=${COMP_WORDS[1]}

    if [[ $current == -* ]]; then
        words="$(_gridwit_under "$program" "$command" Options | grep -oE -- '^--[a-z-]+') --ascii --help"
        [[ $COMP_CWORD == 1 ]] && words+=' --version'
        [[ $command == path ]] && game=lab
        [[ $command == edit ]] && words+=' --size'
        [[ $game ]] && for word in $(_gridwit_listed "$program" settings "$game"); do
            words+=" --$word"
        done
    elif [[ $COMP_CWORD == 1 ]]; then
        words="$games $commands help"
    elif [[ $command == tour ]]; then
        words=$(_gridwit_under "$program" tour Lessons)
    elif _gridwit_takes_value "$program" "$previous"; then
        case $previous in
        --brain) words=$(_gridwit_listed "$program" brains "$game") ;;
        --opponent) words="$(_gridwit_listed "$program" brains "$game") human" ;;
        --algo)
            words='dijkstra astar jps'
            [[ $command == solve ]] && words='minimax alphabeta master'
            ;;
        --format) words='text ansi svg cast' ;;
        --type) words=$games ;;
        --*[!a-z-]*) ;;
        --*)
            [[ $command == path ]] && game=lab
            [[ $game ]] && words=$("$program" "$game" --help |
                sed -nE "/^Settings/,/^\$/s/^  ${previous#--} ([a-z0-9]+\|[^ ]+).*/\1/p" | tr '|' ' ')
            ;;
        esac
    elif [[ $game ]]; then
        words=$(_gridwit_levels "$program" "$command" "$game")
    elif [[ ! -f $previous ]]; then
        case $command in
        run) words=$(_gridwit_under "$program" run Games) ;;
        help) words="$games $commands all" ;;
        play | demo | race | sim | render | print | list) words=$games ;;
        path) words=$(_gridwit_listed "$program" levels lab) ;;
        esac
    fi
    # shellcheck disable=SC2207 # no name holds a space
    COMPREPLY=($(compgen -W "$words" -- "$current"))
}

complete -o default -F _gridwit gridwit
