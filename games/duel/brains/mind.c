#include "duel/brains/mind.h"

#include "duel/rules/commands.h"

enum { USUAL_EFFORT = 400000, MASTERS_EFFORT = 800000 };
enum { BUDGET_STRIDE = 3000, TABLE_POSITIONS = 1 << 14, TREE_NODES = 4096 };
// A node is about the work of one move, on an arena of any size.
enum { WORDS_A_NODE = 6, TILES_A_NODE = 3 };

void *duel_open_mind(Mind *mind, const World *world) {
    const DuelField *field = &((const Duel *)world->self)->field;
    Arena *scratch = &mind->scratch;
    DuelMind *self = ARENA_NEW(scratch, DuelMind);
    self->seat = mind->seat;
    self->effort = mind->brain == &world->game->brains[DUEL_MASTER] ? MASTERS_EFFORT : USUAL_EFFORT;
    duel_field_init(&self->field, field->grid, field->has_snakes, scratch);
    duel_survey_init(&self->survey, field->grid, scratch);
    mcts_init(&self->tree, TREE_NODES, scratch);
    transposition_init(&self->table, TABLE_POSITIONS, scratch);
    self->history =
        arena_alloc(scratch, (size_t)size_area(field->grid->size), sizeof *self->history);
    return self;
}

Command duel_decide(Mind *mind, const World *world, void (*think)(DuelMind *mind)) {
    const Duel *duel = world->self;
    DuelMind *self = mind->memory;
    duel_field_copy(&self->field, &duel->field);
    self->root = *duel->field.position;
    self->dice = &mind->random;
    self->budget = &mind->budget;
    budget_begin(self->budget, self->effort, BUDGET_STRIDE);

    DuelThought *thought = &self->thought;
    Directions ways = duel_field_ways(&self->field, self->seat);
    *thought = (DuelThought){.way = NO_DIRECTION};
    for (Directions left = ways; left;) {
        thought->way = directions_take(&left);
        thought->options[thought->way].is_open = true;
    }
    if (!ways)
        return (Command){0};
    if (ways != 1U << thought->way)
        think(self);
    duel_field_retreat(&self->field, &self->root);
    // Turns that a person left waiting may be fatal. Cancelling is free, so it still steers in
    // time.
    return duel->state->turns[self->seat].count ? (Command){DUEL_CANCEL}
                                                : (Command){DUEL_STEER, .value = thought->way};
}

void duel_mind_play(DuelMind *mind, Direction own, Direction other) {
    Direction ways[MOST_SEATS];
    ways[mind->seat] = own;
    ways[1 - mind->seat] = other;
    duel_field_advance(&mind->field, ways);
}

Directions duel_mind_ways(const DuelMind *mind, int seat) {
    Directions ways = duel_field_ways(&mind->field, seat);
    return ways ? ways : 1U << duel_rider(&mind->field, seat)->heading;
}

void duel_mind_survey(DuelMind *mind) {
    const Territory *territory = &mind->survey.territory;
    duel_survey(&mind->survey, &mind->field, DUEL_WHOLE_SURVEY);
    budget_spend(mind->budget, (territory->rounds + 2) * territory->words / WORDS_A_NODE);
}

int duel_mind_longest_walk(DuelMind *mind, int seat, const TileSet *region) {
    Chambers *chambers = &mind->survey.chambers;
    int steps = chambers_longest_walk(chambers, region, duel_rider(&mind->field, seat)->head);
    budget_spend(mind->budget, 1 + chambers->count / TILES_A_NODE);
    return steps;
}

// In a round with a crash, nobody moves on to a tile.
DuelLine duel_mind_line(const DuelMind *mind) {
    DuelLine line = {0};
    bool has_ended = duel_field_outcome(&mind->field, 0) != OUTCOME_PLAYING;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const DuelRider *rider = duel_rider(&mind->field, seat);
        const Tile *trail = mind->field.trails[seat];
        for (int move = mind->root.riders[seat].moves; move < rider->moves; move++)
            duel_line_add(&line, seat, direction_between_tiles(trail[move], trail[move + 1]));
        if (has_ended)
            duel_line_add(&line, seat, rider->heading);
    }
    return line;
}

void duel_mind_take_best(DuelMind *mind, const int scores[FOUR_WAYS]) {
    DuelThought *thought = &mind->thought;
    int equals = 0;
    for (Direction way = NORTH; way <= WEST; way++) {
        if (!thought->options[way].is_open || (equals && scores[way] < scores[thought->way]))
            continue;
        equals = equals && scores[way] == scores[thought->way] ? equals + 1 : 1;
        if (random_below(mind->dice, equals) == 0)
            thought->way = way;
    }
}
