#include "engine/medals.h"

#include <inttypes.h>
#include <string.h>

static const Medal par_medal = {"par", "match or beat the autopilot"};

const Medal *medal_of(const Game *game, int medal) {
    return medal == MEDAL_PAR ? &par_medal : &game->goals->medals[medal];
}

int medals_count(Medals medals) {
    return __builtin_popcount(medals);
}

Medals medals_earned(const World *world) {
    const Goals *goals = world->game->goals;
    Medals earned = 0;
    for (int medal = 0; goals && feat_of(world).is_cleared && medal < GAME_MEDALS; medal++)
        earned |= goals->medals[medal].is_earned(world) ? MEDAL_BIT(medal) : 0;
    return earned;
}

void medal_write_mark(Pen *pen, bool is_held) {
    pen_print(pen, is_held ? INK_GOLD | STYLE_BOLD : INK_DIM, "%s", is_held ? "●" : "○");
}

void medals_write_marks(Pen *pen, Medals held) {
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        medal_write_mark(pen, held & MEDAL_BIT(medal));
}

int medals_longest_name(const Game *game) {
    int longest = 0;
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        longest = max_int(longest, text_width(medal_of(game, medal)->name));
    return longest;
}

void medals_write_rules(Pen *pen, const Game *game, Medals held) {
    int longest = medals_longest_name(game);
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        bool is_held = held & MEDAL_BIT(medal);
        medal_write_mark(pen, is_held);
        pen_print(pen, is_held ? INK_GOLD : INK_PLAIN, " %-*s  ", longest,
                  medal_of(game, medal)->name);
        pen_wrap(pen, INK_DIM, "%s\n", medal_of(game, medal)->rule);
    }
}

Feat feat_of(const World *world) {
    const Goals *goals = world->game->goals;
    bool asks = goals && goals->is_cleared && world_is_over(world);
    return (Feat){asks ? goals->is_cleared(world) : world->now->outcome == OUTCOME_WON,
                  world->now->score, goals && goals->effort ? goals->effort(world) : 0};
}

Text feat_print_effort(const Game *game, int64_t effort) {
    const char *unit = game->goals->effort_unit;
    return text_of("%" PRId64 " %.*s", effort, (int)strlen(unit) - (effort == 1), unit);
}

bool feat_matches(Feat feat, Feat par) {
    if (feat.is_cleared != par.is_cleared)
        return feat.is_cleared;
    return feat.score != par.score ? feat.score > par.score : feat.effort <= par.effort;
}
