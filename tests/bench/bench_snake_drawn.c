// Snake on boards like those that people draw: bars, dots and blocks, put anywhere. A board is kept
// only with a witness that it can be filled, which is found in a way that no brain uses.
//
// Arguments: the first seed, and how many boards of each kind.
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/match.h"
#include "snake/brains/mind.h"

// The brains were tuned on seeds under 1000.
enum { FIRST_SEED = 70001, BOARDS = 25, LONGEST_SIDE = 24, ROTATIONS = 60000 };
enum { MOST_TILES = LONGEST_SIDE * LONGEST_SIDE };

// The last two kinds have no cycle, and so no witness.
typedef enum { BARS, DOTS, BLOCKS, MIXED, CROWDED, HALLS, UNEVEN, ROOMS, KIND_COUNT } Kind;
static const struct {
    const char *name;
    int fewest_shapes, most_shapes;
} kinds[KIND_COUNT] = {{"bars", 2, 7},      {"dots", 2, 14}, {"blocks", 2, 7}, {"mixed", 2, 7},
                       {"crowded", 10, 16}, {"halls", 0, 0}, {"uneven", 3, 9}, {"rooms", 0, 0}};

// The brain may take over from `safe`, before the snake is half as long as its goal.
static const struct {
    const char *name;
    int brain;
    bool takes_over;
} players[] = {{"cycle", SNAKE_CYCLE, false},
               {"shortcut", SNAKE_SHORTCUT, false},
               {"planner", SNAKE_PLANNER, false},
               {"takeover", SNAKE_PLANNER, true}};

typedef struct {
    Size size;
    bool is_wall[MOST_TILES];
    int room, dead_ends;
    int surplus; // of one colour of the chessboard
} Drawing;

typedef struct {
    int wins;
    double filled, moves, laps, seconds; // `laps`: half the room for each meal, as on any cycle
} Results;

static bool is_floor(const Drawing *drawing, Point at) {
    return size_contains(drawing->size, at) && !drawing->is_wall[tile_of(drawing->size, at)];
}

static void stamp(Drawing *drawing, Point corner, Size shape, bool is_wall) {
    for (int y = corner.y; y < corner.y + shape.height; y++)
        for (int x = corner.x; x < corner.x + shape.width; x++)
            drawing->is_wall[tile_of(drawing->size, (Point){x, y})] = is_wall;
}

static void draw_shape(Drawing *drawing, Kind kind, Random *dice) {
    Size size = drawing->size, shape = {1, 1};
    if (kind != BARS && kind != DOTS && kind != BLOCKS)
        kind = (Kind[]){BARS, DOTS, BLOCKS}[random_below(dice, 3)];
    if (kind == BLOCKS) {
        shape.width = random_between(dice, 2, 4);
        shape.height = random_between(dice, 2, 4);
    } else if (kind == BARS && random_percent(dice, 50)) {
        shape.width = random_between(dice, 3, size.width * 2 / 3);
    } else if (kind == BARS) {
        shape.height = random_between(dice, 3, size.height * 2 / 3);
    }
    int x = random_between(dice, 0, size.width - shape.width);
    int y = random_between(dice, 0, size.height - shape.height);
    stamp(drawing, (Point){x, y}, shape, true);
}

// Two or three rooms in a row, joined by doors of one tile. No cycle passes such a door.
static void draw_rooms(Drawing *drawing, Random *dice) {
    Size size = drawing->size;
    int rooms = size.width > 16 ? random_between(dice, 2, 3) : 2;
    for (int wall = 1; wall < rooms; wall++) {
        int x = wall * size.width / rooms + random_between(dice, -1, 0);
        stamp(drawing, (Point){x, 0}, (Size){1, size.height}, true);
        stamp(drawing, (Point){x, random_below(dice, size.height)}, (Size){1, 1}, false);
    }
}

// Four rooms round a cross, with a door of one tile in each arm: a cycle must go through all four.
static void draw_halls(Drawing *drawing, Random *dice) {
    Size size = drawing->size;
    int x = random_between(dice, 4, size.width - 5), y = random_between(dice, 4, size.height - 5);
    stamp(drawing, (Point){x, 0}, (Size){1, size.height}, true);
    stamp(drawing, (Point){0, y}, (Size){size.width, 1}, true);
    stamp(drawing, (Point){x, random_below(dice, y)}, (Size){1, 1}, false);
    stamp(drawing, (Point){random_below(dice, x), y}, (Size){1, 1}, false);
    stamp(drawing, (Point){x, random_between(dice, y + 1, size.height - 1)}, (Size){1, 1}, false);
    stamp(drawing, (Point){random_between(dice, x + 1, size.width - 1), y}, (Size){1, 1}, false);
}

static void survey(Drawing *drawing) {
    for (Tile tile = 0; tile < size_area(drawing->size); tile++) {
        Point at = point_of(drawing->size, tile);
        if (!is_floor(drawing, at))
            continue;
        int exits = 0;
        for (int way = 0; way < FOUR_WAYS; way++)
            exits += is_floor(drawing, point_step(at, (Direction)way));
        drawing->dead_ends += exits < 2;
        drawing->surplus += (at.x + at.y) % 2 ? 1 : -1;
        drawing->room++;
    }
}

static void reverse(Tile *path, int *places, int first, int last) {
    for (; first < last; first++, last--) {
        Tile tile = path[first];
        path[first] = path[last];
        path[last] = tile;
        places[path[first]] = first + 1;
        places[path[last]] = last + 1;
    }
}

// Pósa's rotations: a path's end steps at random, and where it hits the path, the loop is reversed.
static bool has_witness(const Drawing *drawing, Tile start, Random *dice) {
    Tile path[MOST_TILES] = {start};
    int places[MOST_TILES] = {0}, length = 1; // counted from 1
    places[start] = 1;
    for (int rotation = 0; rotation < ROTATIONS; rotation++) {
        if (random_percent(dice, 2))
            reverse(path, places, 0, length - 1);
        Point end = point_of(drawing->size, path[length - 1]);
        Point at = point_step(end, (Direction)random_below(dice, FOUR_WAYS));
        if (!is_floor(drawing, at))
            continue;
        Tile tile = tile_of(drawing->size, at);
        if (tile == path[0] && length == drawing->room)
            return true;
        if (places[tile]) {
            reverse(path, places, places[tile], length - 1);
        } else {
            path[length++] = tile;
            places[tile] = length;
        }
    }
    return false;
}

static bool is_of_kind(const Drawing *drawing, Kind kind, Tile start, Random *dice) {
    if (drawing->is_wall[start] || drawing->dead_ends)
        return false;
    if (kind == UNEVEN)
        return abs(drawing->surplus) > 1;
    return kind == ROOMS || (!drawing->surplus && has_witness(drawing, start, dice));
}

// Returns the start.
static Tile draw(Drawing *drawing, Kind kind, Random *dice) {
    for (;;) {
        *drawing = (Drawing){0};
        drawing->size.width = random_between(dice, 10, LONGEST_SIDE);
        drawing->size.height = random_between(dice, 10, 18);
        if (kind == ROOMS)
            draw_rooms(drawing, dice);
        if (kind == HALLS)
            draw_halls(drawing, dice);
        int shapes = random_between(dice, kinds[kind].fewest_shapes, kinds[kind].most_shapes);
        for (int shape = 0; shape < shapes; shape++)
            draw_shape(drawing, kind, dice);
        survey(drawing);
        Tile start = random_below(dice, size_area(drawing->size));
        if (is_of_kind(drawing, kind, start, dice))
            return start;
    }
}

static void load_text(Level *level, const char *text) {
    Problems problems = {0};
    if (!level_load(level, &(LevelSource){catalog_find_game("snake"), "drawn", text}, FIRST_SEED,
                    &problems)) {
        problems_print(&problems, "drawn", stderr);
        exit(1);
    }
}

// In rooms the goal is an eighth of the floor, which can turn round in any of them.
static void load(Level *level, Kind kind, uint64_t seed) {
    Random dice = random_seeded(seed, kind);
    Drawing drawing;
    Tile start = draw(&drawing, kind, &dice);
    char text[2 * MOST_TILES], *end = text;
    end += sprintf(end, "type snake\n");
    if (kind == ROOMS)
        end += sprintf(end, "goal %d\n", drawing.room / 8);
    end += sprintf(end, "map\n");
    for (Tile tile = 0; tile < size_area(drawing.size); tile++)
        end += sprintf(end, "%s%s", tile == start ? "@" : (drawing.is_wall[tile] ? "#" : "."),
                       (tile + 1) % drawing.size.width ? "" : "\n");
    load_text(level, text);
}

static void play(const Level *level, int player, uint64_t seed, Results *results) {
    Match match;
    double start = clock_cpu_seconds();
    match_open(&match, level, &level->game->brains[SNAKE_SAFE], seed);
    const Snake *snake = match.world.self;
    int first_length = snake->state->length;
    Random dice = random_seeded(seed, KIND_COUNT);
    int handed_over = players[player].takes_over ? random_below(&dice, snake->goal / 2) : 0;
    while (snake->state->length < handed_over && !match_is_finished(&match))
        match_tick(&match, true);
    match_set_brain(&match, &level->game->brains[players[player].brain]);
    match_run(&match, INT64_MAX);
    results->seconds += clock_cpu_seconds() - start;
    results->wins += match.world.now->outcome == OUTCOME_WON;
    results->filled += (double)snake->state->length / snake->goal;
    results->moves += (double)match.world.now->tick;
    for (int length = first_length; length < snake->state->length; length++)
        results->laps += (snake->room - length + 1) / 2.0;
    match_close(&match);
}

static void measure_start(int percent_of_dots) {
    enum { SIDE = 256 };
    static char text[2 * SIDE * SIDE];
    Random dice = random_seeded(FIRST_SEED, 0);
    char *end = text + sprintf(text, "type snake\nmap\n@");
    for (Tile tile = 1; tile < SIDE * SIDE; tile++)
        end += sprintf(end, "%c%s", random_percent(&dice, percent_of_dots) ? '#' : '.',
                       (tile + 1) % SIDE ? "" : "\n");
    Level level;
    Match match;
    double start = clock_cpu_seconds();
    load_text(&level, text);
    match_open(&match, &level, &level.game->brains[SNAKE_PLANNER], FIRST_SEED);
    match_tick(&match, true);
    printf("256x256 with %d%% dots: %.0f ms from the file to the first move\n", percent_of_dots,
           1e3 * (clock_cpu_seconds() - start));
    match_close(&match);
    level_free(&level);
}

int main(int argc, char **argv) {
    uint64_t first_seed = argc > 1 ? strtoull(argv[1], NULL, 10) : FIRST_SEED;
    int boards = argc > 2 ? (int)strtol(argv[2], NULL, 10) : BOARDS;
    printf("walls   brain          won  of goal    moves  of a cycle's  µs a move\n");
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        Results results[COUNT_OF(players)] = {0};
        for (uint64_t seed = first_seed; seed < first_seed + (uint64_t)boards; seed++) {
            Level level;
            load(&level, (Kind)kind, seed);
            for (int player = 0; player < COUNT_OF(players); player++)
                play(&level, player, seed, &results[player]);
            level_free(&level);
        }
        for (int player = 0; player < COUNT_OF(players); player++) {
            const Results *sum = &results[player];
            printf("%-7s %-9s %4d/%-4d %6.1f%% %8.0f %13.2f %10.2f\n", kinds[kind].name,
                   players[player].name, sum->wins, boards, 100 * sum->filled / boards,
                   sum->moves / boards, sum->moves / sum->laps, sum->seconds * 1e6 / sum->moves);
        }
        fflush(stdout);
    }
    measure_start(0);
    measure_start(1);
    measure_start(10);
    return 0;
}
