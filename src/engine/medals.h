// A level's three medals: the two of its game, and `par`, for doing as well as the autopilot.
#ifndef ENGINE_MEDALS_H
#define ENGINE_MEDALS_H

#include "engine/picture/pen.h"
#include "engine/world.h"

enum { MEDAL_PAR = GAME_MEDALS, MEDAL_COUNT };

// A set of medals.
typedef unsigned Medals;
#define MEDAL_BIT(medal) (1U << (medal))
#define ALL_MEDALS (MEDAL_BIT(MEDAL_COUNT) - 1)

// What two games on one level are compared by.
typedef struct {
    bool is_cleared;
    int64_t score, effort;
} Feat;

// Its name and rule. The game must have goals.
const Medal *medal_of(const Game *game, int medal);
int medals_count(Medals medals);
// Those of the game's own that a finished game has earned.
Medals medals_earned(const World *world);

// A filled mark or a hollow one, a column wide.
void medal_write_mark(Pen *pen, bool is_held);
// All three marks.
void medals_write_marks(Pen *pen, Medals held);
int medals_longest_name(const Game *game);
// A line for each: its mark, its name and its rule.
void medals_write_rules(Pen *pen, const Game *game, Medals held);

Feat feat_of(const World *world);
// Such as "1 move". The game must count effort.
Text feat_print_effort(const Game *game, int64_t effort);
// A cleared level beats any other; then the higher score, and then the lesser effort.
bool feat_matches(Feat feat, Feat par);

#endif
