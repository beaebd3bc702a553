// The architect against greedy on levels such as people draw, which are unlike the shipped ones.
// Each is played as drawn, and again with the toughest creeps that greedy was found to beat.
//
//     bench_defense_drawn [FIRST_SEED [COUNT]]     a COUNT of 0 prints that seed's level

#include <math.h>

#include "core/rect.h"
#include "defense/rules/stats.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/match.h"

enum { FIRST_SEED = 50001, LEVELS = 180, USUAL_HEALTH = 100, TEXT_BYTES = 8192 };

static int one_in(Random *random, int chances) {
    return random_below(random, chances) == 0;
}

static Size any_size(Random *random, Size least, Size most) {
    int width = random_between(random, least.width, most.width);
    return (Size){width, random_between(random, least.height, most.height)};
}

static Point anywhere(const Level *level, Random *random) {
    return point_of(level->size, random_below(random, size_area(level->size)));
}

// Across and then down, with a square brush.
static void carve(Level *level, Point from, Point to, int width) {
    level_fill(level, (Rect){min_int(from.x, to.x), from.y, abs(to.x - from.x) + width, width},
               '.');
    level_fill(level, (Rect){to.x, min_int(from.y, to.y), width, abs(to.y - from.y) + width}, '.');
}

static void draw_winding_road(Level *level, Random *random) {
    int width = random_between(random, 2, 4), legs = random_between(random, 2, 12);
    Size size = {random_between(random, 14, 64), legs * (width + 1) - 1};
    level_blank(level, size, '.');
    for (int leg = 1; leg < legs; leg++)
        level_fill(level, (Rect){leg % 2 ? 0 : width, leg * (width + 1) - 1, size.width - width, 1},
                   '#');
    level_put(level, (Point){0, 0}, 'S');
    level_put(level, (Point){random_below(random, size.width), size.height - 1}, 'E');
}

// Two tiles wide, so that walls can do no more than make it weave.
static void draw_hairpins(Level *level, Random *random) {
    int legs = random_between(random, 4, 10), rock = random_between(random, 1, 2);
    level_blank(level, (Size){random_between(random, 20, 48), legs * (2 + rock) - rock}, '#');
    Point at = {0, 0};
    for (int leg = 0; leg < legs; leg++) {
        Point next = {leg % 2 ? 0 : level->size.width - 2, min_int(leg + 1, legs - 1) * (2 + rock)};
        carve(level, at, next, 2);
        at = next;
    }
    level_put(level, (Point){0, 0}, 'S');
    level_put(level, at, 'E');
}

static void draw_spiral(Level *level, Random *random) {
    level_blank(level, any_size(random, (Size){18, 12}, (Size){44, 28}), '#');
    int width = random_between(random, 2, 3), pitch = width + 1;
    Point at = {0, 0}, near = at, far = {level->size.width - width, level->size.height - width};
    while (far.x - near.x >= pitch && far.y - near.y >= pitch) {
        carve(level, at, far, width);
        at = (Point){near.x, near.y + pitch};
        carve(level, far, at, width);
        near = (Point){near.x + pitch, near.y + pitch};
        far = (Point){far.x - pitch, far.y - pitch};
    }
    level_put(level, (Point){0, 0}, 'S');
    level_put(level, at, 'E');
}

static void draw_pillars(Level *level, Random *random) {
    level_blank(level, any_size(random, (Size){16, 9}, (Size){44, 22}), '.');
    int side = random_between(random, 1, 4), pitch = side + random_between(random, 1, 3);
    for (int y = 1; y + side < level->size.height; y += pitch)
        for (int x = 1; x + side < level->size.width; x += pitch)
            level_fill(level, (Rect){x, y, side, side}, '#');
    level_put(level, (Point){0, anywhere(level, random).y}, 'S');
    level_put(level, (Point){level->size.width - 1, anywhere(level, random).y}, 'E');
}

static void draw_narrow_board(Level *level, Random *random) {
    Size size = any_size(random, (Size){12, 2}, (Size){120, 6});
    level_blank(level, size, '.');
    for (int x = 5; x < size.width - 2; x += random_between(random, 3, 20))
        level_put(level, (Point){x, random_below(random, size.height)}, '#');
    level_put(level, (Point){0, random_below(random, size.height)}, 'S');
    level_put(level, (Point){size.width - 1, random_below(random, size.height)}, 'E');
}

// A track through rock, with a few plots to build on.
static void draw_few_sites(Level *level, Random *random) {
    level_blank(level, any_size(random, (Size){16, 9}, (Size){40, 22}), '#');
    Point spawn = {0, 0}, at = spawn, goal = {level->size.width - 1, level->size.height - 1};
    for (int bends = random_between(random, 2, 6); bends >= 0; bends--) {
        Point next = bends > 0 ? anywhere(level, random) : goal;
        carve(level, at, next, 1);
        at = next;
    }
    for (int plots = random_between(random, 8, 40); plots > 0; plots--)
        level_fill(level, rect_around(anywhere(level, random), one_in(random, 5)), '.');
    level_put(level, spawn, 'S');
    level_put(level, goal, 'E');
}

static void draw_meeting_roads(Level *level, Random *random) {
    level_blank(level, any_size(random, (Size){20, 12}, (Size){56, 30}), '#');
    Point meeting = anywhere(level, random), ends[7];
    int spawns = random_between(random, 2, 6), width = random_between(random, 2, 4);
    for (int end = 0; end <= spawns; end++) {
        ends[end] = (Point){end == 0 ? level->size.width - 1 : end % 2 * end,
                            random_below(random, level->size.height)};
        carve(level, ends[end], meeting, width);
    }
    for (int end = 0; end <= spawns; end++)
        level_put(level, ends[end], end == 0 ? 'E' : 'S');
}

static void draw_rooms(Level *level, Random *random) {
    level_blank(level, any_size(random, (Size){18, 7}, (Size){60, 20}), '.');
    Size size = level->size;
    for (int x = 5; x < size.width - 2; x += random_between(random, 4, 10)) {
        level_fill(level, (Rect){x, 0, 1, size.height}, '#');
        level_fill(level, (Rect){x, random_below(random, size.height), 1, 1 + x % 2}, '.');
    }
    for (int spawns = random_between(random, 1, 3); spawns > 0; spawns--)
        level_put(level, (Point){0, random_below(random, size.height)}, 'S');
    level_put(level, (Point){size.width - 1, random_below(random, size.height)}, 'E');
}

static void draw_open_field(Level *level, Random *random) {
    level_blank(level, any_size(random, (Size){8, 6}, (Size){50, 30}), '.');
    for (int ends = random_between(random, 1, 6); ends > 0; ends--)
        level_put(level, (Point){0, random_below(random, level->size.height)}, 'S');
    for (int ends = random_between(random, 1, 2); ends > 0; ends--)
        level_put(level, (Point){level->size.width - 1, anywhere(level, random).y}, 'E');
}

static const struct {
    const char *name;
    void (*draw)(Level *level, Random *random);
} shapes[] = {
    {"winding road", draw_winding_road},
    {"hairpins", draw_hairpins},
    {"spiral", draw_spiral},
    {"pillars", draw_pillars},
    {"narrow board", draw_narrow_board},
    {"few sites", draw_few_sites},
    {"meeting roads", draw_meeting_roads},
    {"rooms", draw_rooms},
    {"open field", draw_open_field},
};

static void write_settings(char *text, Random *random) {
    static const int counts[CREEP_KINDS] = {12, 12, 30, 10, 9, 11, 2};
    if (one_in(random, 2))
        text_append(text, TEXT_BYTES, "gold %d\n", 50 * random_between(random, 1, 10));
    if (one_in(random, 3))
        text_append(text, TEXT_BYTES, "lives %d\n", random_between(random, 1, 30));
    int stock = one_in(random, 2) ? random_below(random, 1 << TOWER_KINDS) : 0;
    for (int kind = 0; kind < TOWER_KINDS; kind++)
        if (stock >> kind & 1)
            text_append(text, TEXT_BYTES, "towers %s\n", defense_tower_names[kind]);
    for (int waves = one_in(random, 3) ? 0 : random_between(random, 3, 18); waves > 0; waves--) {
        int kind = random_below(random, CREEP_KINDS);
        text_append(text, TEXT_BYTES, "wave %s %d\n", defense_creep_names[kind],
                    random_between(random, divide_up(counts[kind], 3), counts[kind] * 3 / 2));
    }
}

static void write_level(char *text, int seed) {
    Random random = random_seeded((uint64_t)seed, 0);
    Level level = {0};
    shapes[seed % COUNT_OF(shapes)].draw(&level, &random);
    for (int marshes = random_below(&random, 4); marshes > 0; marshes--)
        for (int tiles = 0, tile = tile_of(level.size, anywhere(&level, &random));
             tiles < 4 && tile < size_area(level.size) && level.tiles[tile] == '.'; tiles++)
            level.tiles[tile++] = '~';
    snprintf(text, TEXT_BYTES, "type defense\n");
    write_settings(text, &random);
    text_append(text, TEXT_BYTES, "map\n");
    for (Tile row = 0; row < size_area(level.size); row += level.size.width)
        text_append(text, TEXT_BYTES, "%.*s\n", level.size.width, level.tiles + row);
    level_free(&level);
}

static bool wins(const char *brain, const char *text, int health, int seed) {
    char percent[16];
    snprintf(percent, sizeof percent, "%d", health);
    LevelSource source = {catalog_find_game("defense"), "drawn", text, {{"health", percent}}, 1};
    Problems problems = {0};
    Level level;
    Match match;
    if (!level_load(&level, &source, 0, &problems)) {
        problems_print(&problems, "bench", stderr);
        exit(1);
    }
    match_open(&match, &level, game_find_brain(source.game, brain), (uint64_t)seed);
    match_run(&match, INT64_MAX);
    bool won = match.world.now->outcome == OUTCOME_WON;
    match_close(&match);
    level_free(&level);
    return won;
}

// Bisects a ladder of healths, each 15% above the last. Returns 0 if greedy won on no rung.
static int limit_of_greedy(const char *text, int seed) {
    int limit = 0;
    for (int rung = 0, stride = 16; stride > 0; stride /= 2) {
        int health = (int)(10 * pow(1.15, rung + stride));
        if (wins("greedy", text, health, seed)) {
            rung += stride;
            limit = health;
        }
    }
    return limit;
}

typedef struct {
    int levels, greedy, architect, greedy_alone;
    int limits, held_at_limit;
} Tally;

static void try_level(Tally *shape, Tally *all, const char *text, int seed) {
    bool greedy = wins("greedy", text, USUAL_HEALTH, seed);
    bool architect = wins("architect", text, USUAL_HEALTH, seed);
    int limit = limit_of_greedy(text, seed);
    bool held = limit > 0 && wins("architect", text, limit, seed);
    if (greedy && !architect)
        printf("seed %d: only greedy wins\n", seed);
    if (limit > 0 && !held)
        printf("seed %d: only greedy wins with --health %d\n", seed, limit);
    Tally *tallies[] = {shape, all};
    for (int index = 0; index < COUNT_OF(tallies); index++) {
        tallies[index]->levels++;
        tallies[index]->greedy += greedy;
        tallies[index]->architect += architect;
        tallies[index]->greedy_alone += greedy && !architect;
        tallies[index]->limits += limit > 0;
        tallies[index]->held_at_limit += held;
    }
}

static void print_tally(const char *name, Tally tally) {
    printf("%-14s %6d %7d %10d %13d %10d of %d\n", name, tally.levels, tally.greedy,
           tally.architect, tally.greedy_alone, tally.held_at_limit, tally.limits);
}

int main(int count, char **arguments) {
    int first = count > 1 ? (int)strtol(arguments[1], NULL, 10) : FIRST_SEED;
    int levels = count > 2 ? (int)strtol(arguments[2], NULL, 10) : LEVELS;
    Tally tallies[COUNT_OF(shapes)] = {0}, all = {0};
    char text[TEXT_BYTES];
    text_start();
    if (levels == 0) {
        write_level(text, first);
        return fputs(text, stdout) == EOF;
    }
    for (int seed = first; seed < first + levels; seed++) {
        write_level(text, seed);
        try_level(&tallies[seed % COUNT_OF(shapes)], &all, text, seed);
    }
    printf("shape          levels  greedy  architect  greedy alone  at greedy's limit\n");
    for (int shape = 0; shape < COUNT_OF(shapes); shape++)
        print_tally(shapes[shape].name, tallies[shape]);
    print_tally("all", all);
    return 0;
}
