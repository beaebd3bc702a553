#include "duel/brains/territory.h"

#include "duel/brains/hugger.h"

// A win is worth every tile, and any other end none.
static int tiles_kept(DuelMind *mind) {
    Outcome outcome = duel_field_outcome(&mind->field, mind->seat);
    if (outcome != OUTCOME_PLAYING)
        return outcome == OUTCOME_WON ? size_area(mind->field.grid->size) : 0;
    duel_mind_survey(mind);
    return mind->survey.tiles[mind->seat];
}

// Scores a way by the worst reply, and returns that.
static Direction weigh(DuelMind *mind, Direction way) {
    DuelOption *option = &mind->thought.options[way];
    Direction worst = NO_DIRECTION;
    for (Directions replies = duel_mind_ways(mind, 1 - mind->seat); replies;) {
        Direction reply = directions_take(&replies);
        duel_mind_play(mind, way, reply);
        int tiles = tiles_kept(mind);
        if (!option->is_scored || tiles < option->score) {
            *option = (DuelOption){true, true, .score = tiles};
            worst = reply;
        }
        duel_mind_show(mind, (DuelGlimpse){tiles});
        duel_field_retreat(&mind->field, &mind->root);
    }
    return worst;
}

// Among equals it hugs a wall, which wastes the least room.
static void think(DuelMind *mind) {
    DuelThought *thought = &mind->thought;
    Direction replies[FOUR_WAYS] = {0};
    int ranks[FOUR_WAYS] = {0};
    thought->method = DUEL_BY_TERRITORY;
    thought->depth = 1;
    for (Direction way = NORTH; way <= WEST; way++)
        if (thought->options[way].is_open) {
            replies[way] = weigh(mind, way);
            ranks[way] = FOUR_WAYS * thought->options[way].score +
                         duel_closed_sides(&mind->field, mind->seat, way);
        }
    duel_mind_take_best(mind, ranks);
    duel_line_add(&thought->expected, mind->seat, thought->way);
    duel_line_add(&thought->expected, 1 - mind->seat, replies[thought->way]);
}

Command duel_choose_territory(Mind *mind, const World *world) {
    return duel_decide(mind, world, think);
}
