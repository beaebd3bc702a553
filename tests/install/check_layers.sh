#!/bin/sh
# Shows that scripts/layers.sh passes a small sound tree, and that each of its rules can fail.
set -eu
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

add() {
    mkdir -p "$scratch/$(dirname "$1")"
    echo "$2" >>"$scratch/$1"
}

sound_tree() {
    rm -rf "${scratch:?}"/*
    cp -R scripts "$scratch"
    for folder in src/core src/ai src/engine src/ui src/cli games/moles/level games/moles/rules \
        games/moles/agents games/moles/brains games/moles/view games/moles/cli games/ludo/rules; do
        add "$folder/a.h" 'int label(void);'
        add "$folder/a.c" 'int label(void) {'
        add "$folder/b.h" '#pragma once'
    done
    add src/ui/terminal/terminal.c '#include <curses.h>'
    add src/cli/a.c '#include "ui/a.h"'
    add games/moles/game.c '#include "moles/view/a.h"'
    add games/moles/cli/a.c '#include "cli/a.h"'
    add games/moles/view/a.c '#include "moles/brains/a.h"'
    add games/moles/rules/a.c '#include "engine/a.h"'
    add src/core/a.c '#include "core/b.h"'
}

# refuses FILE LINE REASON
refuses() {
    sound_tree
    add "$1" "$2"
    if said=$(sh "$scratch/scripts/layers.sh") || ! echo "$said" | grep -qF "$3"; then
        echo "'$2' in $1 should fail with '$3', but gave: $said" >&2
        exit 1
    fi
}

sound_tree
sh "$scratch/scripts/layers.sh"

refuses src/core/a.c '#include "ai/a.h"' 'core may not include ai'
refuses src/ai/a.c '#include "engine/a.h"' 'ai may not include engine'
refuses src/engine/a.c '#include "ui/b.h"' 'engine may not include ui'
refuses src/ui/a.c '#include "cli/b.h"' 'ui may not include cli'
refuses src/cli/a.c '#include "moles/rules/b.h"' 'cli may not include games'
refuses games/moles/view/a.c '#include "ui/a.h"' 'games may not include ui'
refuses games/moles/view/a.c '#include "cli/a.h"' 'games may not include cli'
refuses games/ludo/rules/a.c '#include "moles/rules/a.h"' 'includes another game'
for part in level rules agents brains; do
    for other in brains view cli; do
        [ $part = $other ] || refuses games/moles/$part/a.c "#include \"moles/$other/b.h\"" \
            "$part/ may not include $other/"
    done
done
refuses games/moles/loose.c '' 'belongs in level/'
refuses src/ai/a.c '#include "b.h"' 'not a full path'
refuses src/ai/a.c '#include "ai/../ui/b.h"' 'not a full path'
refuses src/ui/a.c '#include <ncurses.h>' 'may include curses'
refuses src/core/b.h '#include "core/a.h"' 'circle of modules: src/core/a src/core/b src/core/a'
refuses src/core/a.h 'const char *stray(int count,' 'declares stray'
refuses src/core/b.h 'extern const int STRAY[4];' 'declares STRAY'
for mention in '// As a mole digs.' '    MolesState state;' '    ludo_open();' '// Lu-do'; do
    refuses src/engine/a.c "$mention" 'may not name a game'
done
sh "$scratch/scripts/layers.sh" games/moles src/core/
echo "layers: every rule can fail"
