#include "duel/brains/filling.h"

#include "duel/brains/hugger.h"

// In a room this large, a walk of so many moves that wastes nothing is not worth a deeper search.
enum { LARGE_ROOM = 200, AMPLE_HORIZON = 8 };

typedef struct {
    DuelMind *mind;
    int horizon;
    int best, ceiling; // moves that it could last, by the best walk so far and by any
    DuelLine line;     // the best walk
    DuelOption options[FOUR_WAYS];
} Filling;

static int steps_left(DuelMind *mind) {
    return duel_mind_longest_walk(mind, mind->seat, mind->field.open);
}

// The snuggest first: a walk along the walls leaves the rest in one piece.
static void list_ways(const DuelField *field, int seat, Direction ways[FOUR_WAYS + 1]) {
    Directions open = duel_field_ways(field, seat);
    int count = 0;
    for (int sides = FOUR_WAYS - 2; sides >= -1; sides--)
        for (Direction way = NORTH; way <= WEST; way++)
            if (open >> way & 1 && duel_closed_sides(field, seat, way) == sides)
                ways[count++] = way;
    ways[count] = NO_DIRECTION;
}

// Returns the most that a walk through the present position can last.
static int extend(Filling *filling, int moves) {
    DuelMind *mind = filling->mind;
    int most = min_int(filling->ceiling, moves + steps_left(mind));
    if (most <= filling->best || moves == filling->horizon || most == moves) {
        if (most > filling->best) {
            filling->best = most;
            filling->line = duel_mind_line(mind);
        }
        duel_mind_show(mind, (DuelGlimpse){most, .depth = filling->horizon});
        return most;
    }
    DuelPosition before = *mind->field.position;
    Direction ways[FOUR_WAYS + 1];
    list_ways(&mind->field, mind->seat, ways);
    int longest = 0;
    for (const Direction *way = ways; *way != NO_DIRECTION; way++) {
        if (budget_exhausted(mind->budget) || (moves > 0 && filling->best >= most))
            return most;
        int best_before = filling->best;
        duel_field_ride_alone(&mind->field, mind->seat, *way);
        int lasts = extend(filling, moves + 1);
        duel_field_retreat(&mind->field, &before);
        longest = max_int(longest, lasts);
        if (moves == 0)
            filling->options[*way] = (DuelOption){true, true, filling->best == best_before, lasts};
    }
    return longest;
}

void duel_fill(DuelMind *mind) {
    DuelThought *thought = &mind->thought;
    thought->method = DUEL_BY_FILLING;
    int room = steps_left(mind), ceiling = room;
    for (int horizon = 1; thought->depth < ceiling; horizon += 1 + horizon / 3) {
        Filling filling = {mind, horizon, 0, ceiling};
        extend(&filling, 0);
        if (budget_exhausted(mind->budget))
            return;
        ceiling = filling.best;
        thought->depth = min_int(horizon, ceiling);
        thought->expected = filling.line;
        thought->way = filling.line.ways[mind->seat][0];
        for (Direction way = NORTH; way <= WEST; way++)
            thought->options[way] = filling.options[way];
        if (ceiling == room && room >= LARGE_ROOM && horizon >= AMPLE_HORIZON)
            return;
    }
}
