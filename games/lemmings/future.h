// A copy of a colony, played on by the real rules, and the trail that its lemmings leave. The
// solver, the previews and the generator all judge a plan with one of these.
#ifndef LEMMINGS_FUTURE_H
#define LEMMINGS_FUTURE_H

#include "core/budget.h"
#include "lemmings/rules.h"

enum { TRAIL_TRODDEN = 1, TRAIL_MARCHED = 2, TRAIL_FALLEN = 4, TRAIL_WORKED = 8 };

typedef struct {
    Colony *colony;
    uint8_t *trail; // TRAIL_ bits for each tile
    Tile *trodden;  // the tiles that have any
    int trodden_count;
    Budget *budget; // spent in steps of one lemming
} Future;

void lemmings_future_open(Future *future, const Level *level, Arena *arena);
void lemmings_future_begin(Future *future, const Colony *present, Budget *budget);
// One tick, even if the level is lost by now. False once all is settled or the budget is spent.
bool lemmings_future_advance(Future *future);
// False if the budget ran out first.
bool lemmings_future_finish(Future *future);

#endif
