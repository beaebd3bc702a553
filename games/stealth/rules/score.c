#include "stealth/rules/score.h"

#include <stdio.h>

enum { ESCAPE_SCORE = 200, HEALTH_SCORE = 25, TURNS_ALLOWED = 300 };
enum { UNSEEN_SCORE = 300, GENTLE_SCORE = 100 };

// Only the loot counts until he is out.
typedef struct {
    int loot, escape, haste, unseen, gentle;
} Takings;

static Takings count_takings(const StealthState *game) {
    const Heist *heist = game->heist;
    int loot = LOOT_SCORE * heist->thief.loot;
    if (game->now->outcome != OUTCOME_WON)
        return (Takings){loot};
    return (Takings){loot, ESCAPE_SCORE + HEALTH_SCORE * heist->thief.health,
                     max_int(TURNS_ALLOWED - heist->turn, 0), heist->seen_ticks ? 0 : UNSEEN_SCORE,
                     heist->knockouts ? 0 : GENTLE_SCORE};
}

void stealth_keep_score(StealthState *game) {
    Takings takings = count_takings(game);
    game->now->score =
        takings.loot + takings.escape + takings.haste + takings.unseen + takings.gentle;
}

static PRINTF_LIKE(3) void add_part(ScoreSheet *sheet, int points, const char *format, ...) {
    ScorePart *part = &sheet->parts[sheet->count++];
    PRINT_ARGUMENTS(part->what, format);
    part->points = points;
}

static const Heist *heist_of(const World *world) {
    return ((const StealthState *)world->self)->heist;
}

void stealth_explain_score(const World *world, ScoreSheet *sheet) {
    const Heist *heist = heist_of(world);
    Takings takings = count_takings(world->self);
    sheet->count = 0;
    add_part(sheet, takings.loot, "%d loot at %d", heist->thief.loot, LOOT_SCORE);
    if (world->now->outcome != OUTCOME_WON)
        return;
    add_part(sheet, takings.escape, "out with %d health", heist->thief.health);
    add_part(sheet, takings.haste, "%d less %d turn%s", TURNS_ALLOWED, heist->turn,
             text_plural(heist->turn));
    add_part(sheet, takings.unseen, heist->seen_ticks ? "seen" : "never seen");
    if (heist->knockouts)
        add_part(sheet, takings.gentle, "%d laid out", heist->knockouts);
    else
        add_part(sheet, takings.gentle, "nobody laid out");
}

bool stealth_went_unseen(const World *world) {
    return heist_of(world)->seen_ticks == 0;
}

bool stealth_felled_nobody(const World *world) {
    return heist_of(world)->knockouts == 0;
}

int64_t stealth_turns_taken(const World *world) {
    return heist_of(world)->turn;
}

// A shipped level that has been rebuilt has a second edition.
int stealth_scoring_edition(const Level *level) {
    static const char *const rebuilt[] = {"gallery", "lamplight", "blackjack", "battlements",
                                          "kennels", "cellar",    "barracks",  NULL};
    return word_find(level->id, rebuilt) < 0 ? 1 : 2;
}
