#include "cli/choice.h"

#include <string.h>
#include <unistd.h>

#include "engine/catalog.h"

const Game *choice_find_game(const char *name) {
    const Game *game = catalog_find_game(name);
    if (!game) {
        char names[200];
        catalog_name_games(names, sizeof names);
        usage_error("no game, command or file is called '%s'; the games are %s, and --help lists "
                    "the commands",
                    name, names);
    }
    return game;
}

bool choice_load_level(Level *level, const LevelSource *source, uint64_t seed) {
    Problems problems;
    if (level_load(level, source, seed, &problems))
        return true;
    problems_print(&problems, level_source_name(source), stderr);
    return false;
}

static bool choose_source(LevelSource *source, const Options *options) {
    if (options->word_count == 0) {
        char names[200];
        catalog_name_games(names, sizeof names);
        usage_error("name a level file or a game: %s", names);
        return false;
    }
    const char *first = options->words[0];
    bool is_file = !catalog_find_game(first) && (strpbrk(first, "/.") || access(first, F_OK) == 0);
    source->game = is_file ? NULL : choice_find_game(first);
    if (!is_file && !source->game)
        return false;
    int most_words = is_file ? 1 : 2;
    if (options->word_count > most_words) {
        usage_error("'%s' is one word too many; give GAME [LEVEL] or a FILE",
                    options->words[most_words]);
        return false;
    }
    source->name = options->word_count == most_words ? options->words[most_words - 1] : NULL;
    return true;
}

static bool choose_brains(Choice *choice, const Options *options) {
    const Game *game = choice->level.game;
    choice->brains[0] = &game->brains[game->default_brain];
    choice->brain_count = max_int(1, options->brain_count);
    for (int index = 0; index < options->brain_count; index++) {
        choice->brains[index] = game_find_brain(game, options->brains[index]);
        if (!choice->brains[index]) {
            char names[200];
            game_name_brains(game, names, sizeof names);
            usage_error("%s has no brain '%s'; use one of: %s", game->name, options->brains[index],
                        names);
            return false;
        }
    }
    return true;
}

bool choice_make(Choice *choice, const Options *options) {
    choice->source = options->source;
    if (!choose_source(&choice->source, options) ||
        !choice_load_level(&choice->level, &choice->source, options->seed))
        return false;
    if (choose_brains(choice, options))
        return true;
    level_free(&choice->level);
    return false;
}

Setup choice_setup(const Options *options) {
    int given = options->given;
    return (Setup){.seed = options->seed,
                   .seed_is_fixed = given & OPTION_SEED,
                   .autopilot = given & OPTION_AUTO,
                   .paused = given & (OPTION_PAUSED | OPTION_AT),
                   .opening = {options->at, options->layers, given & OPTION_LAYERS}};
}
