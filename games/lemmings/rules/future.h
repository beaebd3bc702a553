// A copy of a colony, played on by the real rules, and the trail that its lemmings leave. The
// solver and the previews both judge a plan with one of these.
#ifndef LEMMINGS_RULES_FUTURE_H
#define LEMMINGS_RULES_FUTURE_H

#include "core/budget.h"
#include "lemmings/rules/state.h"

enum { TRAIL_TRODDEN = 1, TRAIL_MARCHED = 2, TRAIL_FALLEN = 4, TRAIL_WORKED = 8 };

// How a lemming ends: a Fate, of which FATE_ALIVE is pacing for ever, or one of these.
enum { END_BLOCKING = FATE_COUNT, END_UNKNOWN, END_COUNT };

typedef struct {
    LemmingsState *colony;
    uint8_t *trail; // TRAIL_ bits for each tile
    Tile *trodden;  // the tiles that have any
    int trodden_count;
    Budget *budget; // spent in steps of one lemming
} Future;

void future_open(Future *future, const Level *level, Arena *arena);
void future_begin(Future *future, const LemmingsState *present, Budget *budget);
// One tick, even if the level is lost by now. False once all is settled or the budget is spent.
bool future_advance(Future *future);
int future_end_of(const Future *future, int id);

static inline bool end_is_death(int end) {
    return end != END_BLOCKING && end != END_UNKNOWN && fate_is_death((Fate)end);
}

#endif
