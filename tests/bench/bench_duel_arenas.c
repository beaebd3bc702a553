// How hard each shipped arena is: every brain takes the player's seat against the arena's own
// rival.
#include <string.h>

#include "duel/rules/commands.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/match.h"
#include "engine/medals.h"

enum { FIRST_SEED = 1000, GAMES = 10 };

static void print_record(const Level *level, const Brain *brain) {
    int outcomes[OUTCOME_DRAW + 1] = {0};
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
        Match match;
        match_open(&match, level, brain, seed);
        match_run(&match, INT64_MAX);
        outcomes[match_outcome(&match)]++;
        match_close(&match);
    }
    printf(" %d-%d-%d |", outcomes[OUTCOME_WON], outcomes[OUTCOME_DRAW], outcomes[OUTCOME_LOST]);
    fflush(stdout);
}

int main(void) {
    const Game *game = catalog_find_game("duel");
    const Shelf *shelf = catalog_shelf(game);
    static Problems problems;
    puts("Won, drawn and lost by each brain, weakest first:");
    for (int index = 0; index < shelf->level_count; index++) {
        Level level;
        if (!level_load(&level, &(LevelSource){game, shelf->levels[index].name}, FIRST_SEED,
                        &problems))
            return 1;
        printf("| `%s` | %s | `%s` |", level.id, level.tier,
               game->brains[level_number(&level, DUEL_SETTING_OPPONENT)].name);
        for (const Brain *brain = game->brains; brain->name; brain++)
            print_record(&level, brain);
        puts("");
        level_free(&level);
    }
    return 0;
}
