# Who may include whom. Prints each breach as FILE:LINE: REASON, and fails if there is one.
# A module is a .c file and its header; `games` holds the games' names.

BEGIN {
    # The layers of src/ that each layer may include, beside itself.
    below["ai"] = "core"
    below["engine"] = "core ai"
    below["games"] = "core ai engine"
    below["ui"] = "core ai engine"
    below["cli"] = "core ai engine ui"

    # The parts of a game, and the parts of the same game that each may not include.
    barred["level"] = barred["rules"] = barred["agents"] = "brains view cli"
    barred["brains"] = "view cli"
    barred["view"] = barred["cli"] = barred["game"] = ""

    may_use_curses = "src/ui/terminal/terminal.c src/ui/terminal/display.c"
    # What scripts/catalog.sh writes during the build.
    defined["src/engine/catalog", "catalog"] = defined["src/engine/catalog", "catalog_count"] = 1
    defined["src/engine/catalog", "catalog_lessons"] = 1

    # A name is found in the singular and with hyphens too.
    for (i = split(games, names); i > 0; i--) {
        name = names[i]
        sub(/s$/, "", name)
        gsub(/./, "&-?", name)
        any_game = any_game (any_game == "" ? "" : "|") name
    }
}

function complain(place, reason) {
    print place ": " reason
    failed = 1
}

function among(word, words) { return index(" " words " ", " " word " ") > 0 }
function exists(path,    line, found) { found = (getline line < path) >= 0; close(path); return found }
function module_of(path) { sub(/\.[ch]$/, "", path); return path }
function folder(path, depth,    steps) { split(module_of(path), steps, "/"); return steps[depth] }
function layer_of(path) { return path ~ /^games/ ? "games" : folder(path, 2) }
function game_of(path) { return path ~ /^games/ ? folder(path, 2) : "" }
function part_of(path) { return path ~ /^games/ ? folder(path, 3) : "" }

function check_include(from, to,    layer) {
    layer = layer_of(to)
    if (game_of(from) != "" && game_of(to) != "") {
        if (game_of(from) != game_of(to))
            complain(here, "includes another game")
        else if (part_of(from) in barred && among(part_of(to), barred[part_of(from)]))
            complain(here, part_of(from) "/ may not include " part_of(to) "/")
    } else if (layer != layer_of(from) && !among(layer, below[layer_of(from)])) {
        if (part_of(from) != "cli" || layer != "cli")
            complain(here, "the layer " layer_of(from) " may not include " layer)
    }
}

function names_a_game(text) {
    while (match(text, /[a-z][A-Z]/))
        text = substr(text, 1, RSTART) " " substr(text, RSTART + 1)
    return tolower(text) ~ "(^|[^a-z])(" any_game ")s?([^a-z]|$)"
}

# The function or variable that a line at the left margin introduces.
function name_in(text) {
    sub(/ *(\/\/|[(=;[]).*/, "", text)
    sub(/.*[ *]/, "", text)
    return text
}

# A depth-first walk, in which meeting a module that is still on the trail closes a circle.
function walk(module, trail,    count, targets, i) {
    if (among(module, trail))
        complain(module, "a circle of modules: " \
                 substr(trail " ", index(trail " ", " " module " ") + 1) module)
    if (module in walked)
        return
    walked[module] = 1
    count = split(includes[module], targets)
    for (i = 1; i <= count; i++)
        walk(targets[i], trail " " module)
}

{ here = FILENAME ":" FNR; module = module_of(FILENAME) }

FNR == 1 { modules[++module_count] = module }

FNR == 1 && FILENAME ~ /^games/ && !(part_of(FILENAME) in barred) {
    complain(here, "belongs in level/, rules/, agents/, brains/, view/ or cli/")
}

/^# *include *<.*(curses|term)\.h>/ && !among(FILENAME, may_use_curses) {
    complain(here, "only " may_use_curses " may include curses")
}

/^# *include *"/ {
    split($0, quoted, "\"")
    target = (among(folder(quoted[2], 1), games) ? "games/" : "src/") quoted[2]
    if (target ~ /\.\// || (target != FILENAME && !exists(target))) {
        complain(here, quoted[2] " is not a full path from src/ or games/")
        next
    }
    check_include(FILENAME, target)
    if (module_of(target) != module && !among(module_of(target), includes[module]))
        includes[module] = includes[module] " " module_of(target)
}

FILENAME ~ /^src/ && names_a_game($0) { complain(here, "src/ may not name a game") }

/^[A-Za-z]/ && !/^(static|typedef|inline|enum \{)/ {
    if (FILENAME ~ /\.h$/ && /^extern |^[A-Za-z_0-9 *]+[ *][a-z_0-9]+\(/) {
        declared[++declaration_count] = module SUBSEP name_in($0)
        declared_at[declaration_count] = here
    } else if (FILENAME ~ /\.c$/ && !/^extern /) {
        defined[module, name_in($0)] = 1
    }
}

END {
    for (i = 1; i <= declaration_count; i++) {
        split(declared[i], pair, SUBSEP)
        if (!(declared[i] in defined))
            complain(declared_at[i], "declares " pair[2] ", which " pair[1] ".c does not define")
    }
    for (i = 1; i <= module_count; i++)
        walk(modules[i], "")
    exit failed
}
