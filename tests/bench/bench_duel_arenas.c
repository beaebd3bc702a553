// How hard each shipped arena is: three brains take the first seat against the arena's own rival.
// It fails unless a known game wins both medals on each.
#include <string.h>

#include "duel/rules/commands.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/match.h"
#include "engine/medals.h"

enum { FIRST_SEED = 1000, GAMES = 6 };

// A letter a move, on seed 1. They were found by letting brains play with random slips.
static const struct {
    const char *arena, *moves;
} medal_games[] = {
    {"grid", "wwwwnwswwwswnwswnwwwwseseeeeeeeneseneeeeeswwwwsessswseennnneeennessswwwseeeswwws"
             "eeeennnnnnnnnnnnnnnwsssssssswnnnnnnnnwssss"},
    {"pillars", "wwwwsswswnwwnnwnnneseenneseeswwseeennnneenwwwwwswnwsswnwwwwswswnwneenwwwwwswnwsw"
                "nneeeeeeeeeseneseneeeee"},
    {"orchard", "nnnnenwwwsssswwswsswswnnennnwnnnwsssssswwnwnnwwwseeswwwseeeeswswnwwwnnwneeenesen"
                "esseswssseeeennn"},
    {"crossroads",
     "wseswwnnwwwwnwnwnwnwnnwwwwwwsseeeeeswwwwwseeeeeesssswnnnwssswnnnwssswnnnwssswnnn"
     "nnwnennwnwswnnenwnenwneeseneeeeeeesssswnnnw"},
    {"pinwheel",
     "enwwwwnwnwwnwnwnwwwwswsswssssseneseneseneseneseneseneseeenwwnwwwwwwwwwwwwnnennee"},
    {"diamond", "enesennwwnwsswswwwwswswwwwwnwwwseeswwwseeseneneeeees"},
    {"pit", "wwwwwwwneeeeeeeenwnwwwwsswsesesesennnnnnnwnnnnwswsssssssswsswwwwnneennnnneenneee"
            "eeeenwwnwww"},
    {"closet", "seswwnwwnnennnwnwwwwwwneeeeeeeseneeswsessswnn"},
    {"vaults", "wnwwwwwwnwssseeeeeeeeennnwwwwwwwnwwwnnnwwwneeeessseenwnneseeneeeeessswnn"},
    {"stadium", "wwwnwwwwwwnwswswnnwwwwwwsswnwwwwnwswwwwwwwsseeeswsseswwnnnwwnnnneeeeeeeneeeeeeee"
                "eeeeeeeeeeeeseeeseeessssseenwnenwnenwnennwswswwneneneennnwsswnnwssswsws"},
};

static bool wins_both_medals(const Level *level, const char *moves) {
    static const char ways[] = "nesw";
    Match match;
    match_open(&match, level, level->game->brains, 1);
    for (; *moves; moves++) {
        match_command(&match, (Command){DUEL_STEER, .value = (int)(strchr(ways, *moves) - ways)});
        match_tick(&match, false);
    }
    bool has_both = medals_count(medals_earned(&match.world)) == GAME_MEDALS;
    match_close(&match);
    return has_both;
}

static bool has_medal_game(const Level *level) {
    for (int index = 0; index < COUNT_OF(medal_games); index++)
        if (strcmp(medal_games[index].arena, level->id) == 0)
            return wins_both_medals(level, medal_games[index].moves);
    return false;
}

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
    static const int players[] = {DUEL_HUGGER, DUEL_TERRITORY, DUEL_MASTER};
    int unproved = 0;
    puts("Won, drawn and lost by hugger, territory and master:");
    for (int index = 0; index < shelf->level_count; index++) {
        Level level;
        if (!level_load(&level, &(LevelSource){game, shelf->levels[index].name}, FIRST_SEED,
                        &problems))
            return 1;
        printf("| `%s` | %s | `%s` |", level.id, level.tier,
               game->brains[level_number(&level, DUEL_SETTING_OPPONENT)].name);
        for (int player = 0; player < COUNT_OF(players); player++)
            print_record(&level, &game->brains[players[player]]);
        bool is_proved = has_medal_game(&level);
        puts(is_proved ? "" : " no known game wins both medals");
        unproved += !is_proved;
        level_free(&level);
    }
    return unproved > 0;
}
