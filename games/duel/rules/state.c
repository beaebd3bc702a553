#include "duel/rules/state.h"

static bool is_bare(const DuelField *field, Tile tile) {
    for (int index = 0; index < DUEL_MOST_FOOD; index++)
        if (field->position->food[index] == tile)
            return false;
    return tile_set_has(field->open, tile);
}

static Tile draw_bare_tile(const DuelField *field, Random *random) {
    Tile chosen = NO_TILE;
    for (Tile tile = 0, seen = 0; tile < size_area(field->grid->size); tile++)
        if (is_bare(field, tile) && random_below(random, ++seen) == 0)
            chosen = tile;
    return chosen;
}

void duel_place_food(DuelField *field, Random *random) {
    for (int index = 0; field->has_snakes && index < DUEL_MOST_FOOD; index++)
        if (field->position->food[index] == NO_TILE)
            field->position->food[index] = draw_bare_tile(field, random);
}

static int run_ahead(const DuelField *field, Tile tile, Direction way) {
    int run = 0;
    for (; duel_ways_into(field, tile, field->open) >> way & 1; run++)
        tile += field->grid->offset[way];
    return run;
}

// The longest straight. The seats settle ties in opposite ways, which keeps an arena's symmetry.
static Direction first_heading(const DuelField *field, int seat) {
    static const Direction order[MOST_SEATS][FOUR_WAYS] = {{WEST, EAST, NORTH, SOUTH},
                                                           {EAST, WEST, SOUTH, NORTH}};
    Tile start = duel_rider(field, seat)->head;
    Direction best = order[seat][0];
    for (int index = 1; index < FOUR_WAYS; index++)
        if (run_ahead(field, start, order[seat][index]) > run_ahead(field, start, best))
            best = order[seat][index];
    return best;
}

static void line_up(DuelField *field, const Level *level) {
    for (Tile tile = 0; tile < size_area(level->size); tile++)
        if (level->tiles[tile] == '.')
            tile_set_add(field->open, tile);
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        DuelRider *rider = duel_rider(field, seat);
        rider->head = field->trails[seat][0] = level_find(level, duel_digit(seat), 0);
        rider->heading = first_heading(field, seat);
        rider->length = field->has_snakes ? DUEL_FIRST_LENGTH : size_area(level->size);
    }
    for (int index = 0; index < DUEL_MOST_FOOD; index++)
        field->position->food[index] = NO_TILE;
}

void *duel_open(World *world) {
    const Level *level = world->level;
    Duel *duel = ARENA_NEW(&world->cache, Duel);
    grid_init(&duel->grid, level->size, &world->cache);
    for (Tile tile = 0; tile < size_area(level->size); tile++)
        duel->grid.weight[tile] = level->tiles[tile] == DUEL_WALL ? GRID_BLOCKED : GRID_FLOOR;
    grid_refresh(&duel->grid);

    duel->state = ARENA_NEW(&world->state, DuelState);
    duel->state->opponent = level_number(level, DUEL_SETTING_OPPONENT);
    bool has_snakes = level_number(level, DUEL_SETTING_TRAIL) == DUEL_TRAIL_SNAKE;
    duel_field_init(&duel->field, &duel->grid, has_snakes, &world->state);
    line_up(&duel->field, level);
    duel_place_food(&duel->field, &world->now->random);
    world->now->waiting = true;
    return duel;
}

Seating duel_seating(const World *world) {
    int opponent = ((const Duel *)world->self)->state->opponent;
    return (Seating){{true, true},
                     {NULL, opponent == DUEL_HUMAN ? NULL : &world->game->brains[opponent]}};
}
