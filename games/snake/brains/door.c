#include "snake/brains/door.h"

enum {
    MOST_DOORS = 4,  // to try, the soonest first
    SPARE_MOVES = 2, // after an imagined meal, as the next food may land on the way
};

typedef struct {
    Tile tile, threshold; // the door, and the tile of the room before it
} Doorway;

void snake_door_init(SnakeDoor *door, const SnakeRoads *streets, Arena *arena) {
    *door = (SnakeDoor){.way = ARENA_ARRAY(arena, Tile, streets->nowhere + 1)};
    door->after = ARENA_ARRAY(arena, Tile, streets->nowhere);
    for (Tile tile = 0; tile < streets->nowhere; tile++)
        door->after[tile] = NO_TILE;
}

// The first to open later than this move, from its furthest side; NO_TILE if there is none.
static Doorway next_doorway(const SnakeScout *scout, const SnakeSketch *sketch, int move) {
    Doorway best = {NO_TILE, NO_TILE};
    int soonest = sketch->opens[snake_sketch_head(sketch)] - 1;
    // The head is left out: the search for the tail has tried a step straight from it.
    for (int index = 1; index < scout->from_head.reached; index++) {
        Tile threshold = scout->from_head.order[index];
        for (int way = 0; way < FOUR_WAYS; way++) {
            Tile tile = scout->streets->exits[threshold][way];
            if (sketch->opens[tile] > move && sketch->opens[tile] <= soonest) {
                best = (Doorway){tile, threshold};
                soonest = sketch->opens[tile];
            }
        }
    }
    return best;
}

static bool is_unused(const SnakeDoor *door, const SnakeSketch *sketch, Tile tile) {
    return sketch->opens[tile] <= snake_sketch_clock(sketch) && door->after[tile] == NO_TILE &&
           tile != sketch->food;
}

// Pushes the step from this tile out to one side, if there is room.
static bool push_out(SnakeDoor *door, const SnakeRoads *streets, const SnakeSketch *sketch,
                     Tile from) {
    Tile to = door->after[from];
    for (int way = 0; way < FOUR_WAYS; way++) {
        Tile out = streets->exits[from][way], back = out + to - from;
        if (is_unused(door, sketch, out) && back != streets->nowhere &&
            snake_roads_allow(streets, to, back) && is_unused(door, sketch, back)) {
            door->after[from] = out;
            door->after[out] = back;
            door->after[back] = to;
            return true;
        }
    }
    return false;
}

// The list from the head has this many moves, and may be lengthened from `first` until it comes to
// `last`. Empties it into the way.
static bool lengthen(SnakeDoor *door, const SnakeRoads *streets, const SnakeSketch *sketch,
                     Tile first, Tile last, int moves) {
    int needed = door->wait + (snake_sketch_has_eaten(sketch) ? SPARE_MOVES : 0);
    do {
        while (moves < needed && push_out(door, streets, sketch, first))
            moves += 2;
        first = door->after[first];
    } while (first != last);
    for (int move = 0; move < moves; move++) {
        door->way[move + 1] = door->after[door->way[move]];
        door->after[door->way[move]] = NO_TILE;
    }
    door->moves = moves < needed ? 0 : moves;
    return door->moves > 0;
}

// Lists the shortest way to a tile of the room, and returns its moves. A meal on it delays the
// tail.
static int list_way_to(SnakeDoor *door, const SnakeScout *scout, const SnakeSketch *sketch,
                       Tile tile) {
    int moves = bfs_route(&scout->from_head, tile, door->way) - 1;
    for (int move = 0; move < moves; move++) {
        door->after[door->way[move]] = door->way[move + 1];
        door->wait += door->way[move + 1] == sketch->food;
    }
    return moves;
}

static bool find_way_out(SnakeDoor *door, const SnakeScout *scout, const SnakeSketch *sketch,
                         Doorway doorway) {
    door->wait = sketch->opens[doorway.tile] - snake_sketch_clock(sketch);
    int moves = list_way_to(door, scout, sketch, doorway.threshold);
    door->after[doorway.threshold] = doorway.tile;
    return lengthen(door, scout->streets, sketch, door->way[0], doorway.tile, moves + 1);
}

// Lists a loop of four tiles from this one, if there is room: a step there and back, pushed out.
static bool start_loop(SnakeDoor *door, const SnakeRoads *streets, const SnakeSketch *sketch,
                       Tile tile) {
    for (int way = 0; way < FOUR_WAYS; way++) {
        Tile beside = streets->exits[tile][way];
        if (!is_unused(door, sketch, beside))
            continue;
        door->after[tile] = beside;
        door->after[beside] = tile;
        if (push_out(door, streets, sketch, tile))
            return true;
        door->after[tile] = door->after[beside] = NO_TILE;
    }
    return false;
}

// The loop starts as near as it can, so the way to it crosses none of it.
static bool find_loop(SnakeDoor *door, const SnakeScout *scout, const SnakeSketch *sketch) {
    for (int index = 0; index < scout->from_head.reached; index++) {
        Tile knot = scout->from_head.order[index];
        if ((index > 0 && knot == sketch->food) || !start_loop(door, scout->streets, sketch, knot))
            continue;
        door->wait = sketch->length + snake_sketch_has_eaten(sketch);
        int moves = list_way_to(door, scout, sketch, knot);
        door->wait += moves;
        return lengthen(door, scout->streets, sketch, knot, knot, moves + 4);
    }
    return false;
}

bool snake_door_find(SnakeDoor *door, const SnakeScout *scout, const SnakeSketch *sketch,
                     Budget *budget) {
    int clock = snake_sketch_clock(sketch), room = scout->from_head.reached, opens = clock;
    door->moves = 0;
    // It found the tail, but one that has yet to move, and did not flood the whole room.
    if (scout->tail != NO_TILE)
        return false;
    for (int tried = 0; tried < MOST_DOORS && budget_spend(budget, room); tried++) {
        Doorway doorway = next_doorway(scout, sketch, opens);
        if (doorway.tile == NO_TILE || sketch->opens[doorway.tile] - clock > room)
            break;
        if (find_way_out(door, scout, sketch, doorway))
            return true;
        opens = sketch->opens[doorway.tile];
    }
    return room > sketch->length && !budget->cancelled && find_loop(door, scout, sketch);
}
