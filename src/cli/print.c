// gridwit print: a level, or a block for one, as text, to copy and change.
#include "cli/print.h"

#include "cli/choice.h"
#include "engine/catalog.h"
#include "engine/level/level_writer.h"

int run_print(const Options *options) {
    const Game *game = options->word_count == 2 ? catalog_find_game(options->words[0]) : NULL;
    const ShippedLevel *block = game ? catalog_find_block(game, options->words[1]) : NULL;
    if (block) {
        fputs(block->text, stdout);
        return EXIT_SUCCESS;
    }
    Choice choice;
    Level level;
    bool is_loaded = choice_make(&choice, options, 1) &&
                     choice_load_level(&level, choice.sources, options->seed);
    if (is_loaded) {
        if (!level.text[0]) // one that was made must spell out its name, or take its file's
            level.id[0] = '\0';
        level_write(&level, true, stdout);
        level_free(&level);
    }
    choice_free(&choice);
    return is_loaded ? EXIT_SUCCESS : EXIT_USAGE;
}
