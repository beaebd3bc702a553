#include "snake/brains/planner/walker.h"

#include <string.h>

enum {
    LATER_FIELD_MOVES = 20,
    MOST_ADDED_MOVES = 40, // to the held route, by one variation
    MOST_DAWDLES = 25,
    DAWDLE_PERCENT = 68,
    HUG_PERCENT = 85,
    REJOIN_PERCENT = 85,
};

// The whims of one walk.
typedef struct {
    const Bfs *field;
    int most_moves;
    bool turn_off; // leave the held route at the next fork
    int dawdles;   // forks at which to ignore the field
    bool hug;      // between equal ways, take the one with most touch
    bool rejoin;   // on meeting the held route, follow it
} Whims;

typedef struct {
    const SnakeRoads *roads;
    const SnakeSketch *sketch;
    int arrival; // the move on which the food is to be eaten
    Budget *budget;
} FieldFlood;

void snake_walker_init(SnakeWalker *walker, const SnakeLanes *lanes, const SnakeRoads *streets,
                       const SnakeSketch *sketch, Arena *arena) {
    *walker = (SnakeWalker){.lanes = lanes, .streets = streets};
    for (int field = 0; field < SNAKE_FIELDS; field++)
        bfs_init(&walker->fields[field], streets->nowhere, arena);
    walker->held = ARENA_ARRAY(arena, Tile, sketch->most_moves + 1);
    walker->forks = ARENA_ARRAY(arena, int32_t, sketch->most_moves);
    walker->held_leaves = ARENA_ARRAY(arena, int32_t, streets->nowhere);
}

// Backwards in time: a tile counts as open if it will be when a head that is on time gets there.
static int open_entries(const void *context, Tile tile, int steps, Tile *found) {
    const FieldFlood *flood = context;
    int move = max_int(0, flood->arrival - steps - 1), count = 0;
    for (int way = 0; way < flood->roads->ways; way++) {
        found[count] = flood->roads->entries[tile][way];
        count += flood->sketch->opens[found[count]] <= move;
    }
    return count;
}

static bool is_cancelled(const void *context, Tile tile) {
    (void)tile;
    return !budget_spend(((const FieldFlood *)context)->budget, 1);
}

static void let_go(SnakeWalker *walker) {
    for (int move = 0; move < walker->held_moves; move++)
        walker->held_leaves[walker->held[move]] = 0;
    walker->held_moves = walker->fork_count = 0;
}

void snake_walker_prepare(SnakeWalker *walker, const SnakeRoads *roads, const SnakeSketch *sketch,
                          int earliest, Budget *budget) {
    let_go(walker);
    walker->roads = roads;
    for (int field = 0; field < SNAKE_FIELDS; field++) {
        FieldFlood flood = {roads, sketch, earliest + field * LATER_FIELD_MOVES, budget};
        bfs_begin(&walker->fields[field]);
        bfs_add_source(&walker->fields[field], sketch->food);
        bfs_flood_graph(&walker->fields[field], &(Graph){open_entries, is_cancelled, &flood});
    }
}

static inline bool can_take(const SnakeWalker *walker, const SnakeSketch *sketch, Tile tile) {
    return snake_sketch_can_enter(sketch, tile) &&
           !snake_sketch_is_trap(sketch, walker->lanes, tile);
}

static inline int open_exits(const SnakeWalker *walker, const SnakeSketch *sketch, Tile *exits) {
    Tile head = snake_sketch_head(sketch);
    int count = 0;
    for (int way = 0; way < walker->roads->ways; way++) {
        exits[count] = walker->roads->exits[head][way];
        count += can_take(walker, sketch, exits[count]);
    }
    return count;
}

// Lower is better: distance first, then touch, blurred by the dice so that walks differ.
static int64_t reluctance(const SnakeWalker *walker, const SnakeSketch *sketch, const Whims *whims,
                          Tile tile, uint8_t blur) {
    // An unreached tile, at -1, comes out as the furthest of all.
    int64_t distance = whims->dawdles ? 0 : (uint16_t)bfs_steps(whims->field, tile);
    int64_t touch =
        whims->hug || whims->dawdles ? snake_contact_at(walker->streets, sketch, tile) : 0;
    return distance * INT32_MAX - touch * 2 * UINT8_MAX + blur * sketch->length;
}

static Tile choose_exit(const SnakeWalker *walker, const SnakeSketch *sketch, Whims *whims,
                        Random *dice) {
    Tile exits[FOUR_WAYS] = {NO_TILE};
    int count = open_exits(walker, sketch, exits);
    if (count < 2)
        return count ? exits[0] : NO_TILE;

    Tile best = NO_TILE;
    int64_t least = INT64_MAX;
    uint64_t blurs = random_next(dice);
    for (int index = 0; index < count; index++, blurs >>= 8) {
        if (whims->turn_off && exits[index] == walker->held[sketch->moves + 1])
            continue;
        int64_t value = reluctance(walker, sketch, whims, exits[index], (uint8_t)blurs);
        best = value < least ? exits[index] : best;
        least = value < least ? value : least;
    }
    whims->dawdles -= whims->dawdles && !whims->turn_off;
    whims->turn_off = false;
    return best;
}

static Whims draw_whims(const SnakeWalker *walker, const SnakeSketch *sketch, bool from_scratch,
                        Random *dice) {
    Whims whims = {.most_moves = sketch->most_moves, .turn_off = !from_scratch};
    if (walker->held_moves)
        whims.most_moves = min_int(whims.most_moves, walker->held_moves + MOST_ADDED_MOVES);
    whims.field = &walker->fields[random_below(dice, SNAKE_FIELDS)];
    whims.hug = random_percent(dice, HUG_PERCENT);
    whims.rejoin = !from_scratch && random_percent(dice, REJOIN_PERCENT);
    if (random_percent(dice, DAWDLE_PERCENT))
        whims.dawdles = random_between(dice, 1, MOST_DAWDLES);
    return whims;
}

// If the head is on the held route, follows that for as far as it is open.
static void rejoin(const SnakeWalker *walker, SnakeSketch *sketch, int most_moves) {
    int first = walker->held_leaves[snake_sketch_head(sketch)];
    int last = first ? min_int(walker->held_moves, first - 1 + most_moves - sketch->moves) : -1;
    for (int move = first; move <= last && can_take(walker, sketch, walker->held[move]); move++)
        snake_sketch_move(sketch, walker->held[move]);
}

// It works on a copy of the sketch's own fields, which the compiler can then keep in registers.
static void walk_on(const SnakeWalker *walker, SnakeSketch *sketch, Whims whims, Random *dice,
                    Budget *budget) {
    SnakeSketch walk = *sketch;
    while (!snake_sketch_has_eaten(&walk) && walk.moves < whims.most_moves &&
           budget_spend(budget, 1)) {
        Tile tile = choose_exit(walker, &walk, &whims, dice);
        if (tile == NO_TILE)
            break;
        snake_sketch_move(&walk, tile);
        if (whims.rejoin && !whims.turn_off && !whims.dawdles)
            rejoin(walker, &walk, whims.most_moves);
    }
    sketch->moves = walk.moves;
}

void snake_walker_walk(SnakeWalker *walker, SnakeSketch *sketch, bool from_scratch, Random *dice,
                       Budget *budget) {
    from_scratch |= !walker->fork_count;
    int kept = from_scratch ? 0 : walker->forks[random_below(dice, walker->fork_count)];
    snake_sketch_rewind(sketch, min_int(kept, sketch->moves));
    while (sketch->moves < kept)
        snake_sketch_move(sketch, walker->held[sketch->moves + 1]);

    walk_on(walker, sketch, draw_whims(walker, sketch, from_scratch, dice), dice, budget);
}

void snake_walker_hold(SnakeWalker *walker, SnakeSketch *sketch) {
    let_go(walker);
    walker->held_moves = sketch->moves;
    memcpy(walker->held, sketch->route, (size_t)(sketch->moves + 1) * sizeof *walker->held);
    snake_sketch_rewind(sketch, 0);
    for (int move = 0; move < walker->held_moves; move++) {
        walker->held_leaves[walker->held[move]] = move + 1;
        if (open_exits(walker, sketch, (Tile[FOUR_WAYS]){0}) > 1)
            walker->forks[walker->fork_count++] = move;
        snake_sketch_move(sketch, walker->held[move + 1]);
    }
}

// Keeps whatever start the two routes share, for the next variation.
void snake_walker_drop(const SnakeWalker *walker, SnakeSketch *sketch) {
    int shared = 0, most = min_int(sketch->moves, walker->held_moves);
    while (shared < most && sketch->route[shared + 1] == walker->held[shared + 1])
        shared++;
    snake_sketch_rewind(sketch, shared);
}
