#include "bench/lemmings_puzzles.h"

#include <string.h>

#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "lemmings/rules/tick.h"

enum { RANDOM_GAMES = 1000, RANDOM_TIMINGS = 60, LAST_TICK = 2000 };

const char *puzzle_write(const Puzzle *puzzle, int spare, char text[PUZZLE_TEXT]) {
    char *next = text + sprintf(text, "type lemmings\ncount %d\nsave %d\nrate %d\n", puzzle->count,
                                puzzle->save, puzzle->rate);
    for (const PlanStep *step = puzzle->witness; step < puzzle->witness + puzzle->job_count; step++)
        next += sprintf(next, "# witness: tick %d %s %d,%d %s\n", step->tick,
                        lemmings_skills[step->command.value].name, step->command.at.x,
                        step->command.at.y, step->command.option == POST_WEST ? "west" : "east");
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        if (puzzle->stock[skill] + spare > 0)
            next +=
                sprintf(next, "%s %d\n", lemmings_skills[skill].name, puzzle->stock[skill] + spare);
    next += sprintf(next, "map\n");
    for (int y = 0; y < puzzle->size.height; y++)
        next += sprintf(next, "%.*s\n", puzzle->size.width, puzzle->rows[y]);
    return text;
}

static void fill(Puzzle *puzzle, Rect area, char tile) {
    for (int y = max_int(0, area.y); y < min_int(puzzle->size.height, area.y + area.height); y++)
        for (int x = max_int(0, area.x); x < min_int(puzzle->size.width, area.x + area.width); x++)
            puzzle->rows[y][x] = tile;
}

// Witnesses

typedef struct {
    Level level;
    LemmingsState *start, *colony;
} Table;

static bool table_open(Table *table, const Puzzle *puzzle) {
    static Problems problems;
    char text[PUZZLE_TEXT];
    LevelSource source = {catalog_find_game("lemmings"), "puzzle", puzzle_write(puzzle, 0, text)};
    if (!level_load(&table->level, &source, 0, &problems))
        return false;
    table->start = colony_new(&table->level, &table->level.arena, &table->level.arena);
    table->colony = colony_new(&table->level, &table->level.arena, &table->level.arena);
    return true;
}

// How many the steps bring home.
static int replay(Table *table, const PlanStep *steps, int count) {
    const Ledger *ledger = table->colony->ledger;
    colony_copy(table->colony, table->start);
    for (; !ledger->settled && ledger->tick < LAST_TICK; colony_step(table->colony))
        for (int index = 0; index < count; index++)
            if (steps[index].tick == ledger->tick)
                colony_apply(table->colony, steps[index].command);
    return ledger->settled ? ledger->saved : 0;
}

// The proof, on the finished level.
static bool is_puzzle(const Puzzle *puzzle) {
    Table table;
    if (!table_open(&table, puzzle))
        return false;
    bool holds = replay(&table, NULL, 0) < puzzle->save &&
                 replay(&table, puzzle->witness, puzzle->job_count) >= puzzle->save;
    level_free(&table.level);
    return holds;
}

// Rubble

static Point random_point(Size size, Random *random) {
    int x = random_below(random, size.width);
    return (Point){x, random_below(random, size.height)};
}

static void put_on_ground(Puzzle *puzzle, Random *random, char tile, int height) {
    for (int tries = 0; tries < 200; tries++) {
        Point at = random_point((Size){puzzle->size.width, puzzle->size.height - 1}, random);
        if (at.y >= height && puzzle->rows[at.y][at.x] == '.' &&
            puzzle->rows[at.y - height][at.x] == '.' &&
            strchr("#%", puzzle->rows[at.y + 1][at.x])) {
            puzzle->rows[at.y - height][at.x] = tile;
            return;
        }
    }
}

static void strew(Puzzle *puzzle, Random *random) {
    int width = random_between(random, 16, 30), height = random_between(random, 10, 18);
    *puzzle = (Puzzle){{width, height}, .save = 1};
    fill(puzzle, (Rect){0, 0, width, height}, random_percent(random, 70) ? '#' : '.');
    fill(puzzle, (Rect){1, 0, width - 2, height - 1}, '.');
    fill(puzzle, (Rect){0, height - 1, width, 1}, random_percent(random, 70) ? '#' : '~');
    for (int pieces = random_between(random, 6, 12); pieces > 0; pieces--) {
        static const Size largest[] = {{14, 2}, {14, 1}, {2, 8}, {8, 6}}; // ledges, walls and hills
        Size most = largest[random_below(random, COUNT_OF(largest))];
        Point at = random_point(puzzle->size, random), far = random_point(most, random);
        fill(puzzle, (Rect){at.x - 2, at.y + 3, far.x + 1 + most.width / 4, far.y + 1},
             random_percent(random, 75) ? '%' : '#');
    }
    for (int traps = random_below(random, 3); traps > 0; traps--)
        put_on_ground(puzzle, random, '^', 0);
    put_on_ground(puzzle, random, 'S', 1);
    put_on_ground(puzzle, random, 'E', 0);
    puzzle->count = random_between(random, 2, 10);
    puzzle->rate = random_between(random, 2, 8);
    for (int jobs = random_between(random, 2, 6); jobs > 0; jobs--)
        puzzle->stock[random_below(random, SKILL_COUNT)]++;
}

// Any skill, on a lemming or else on any foothold.
static Command random_job(const LemmingsState *colony, Random *random) {
    Skill skill;
    do
        skill = (Skill)random_below(random, SKILL_COUNT);
    while (colony->ledger->stock[skill] == 0);
    const Lemming *lemming = &colony->lemmings[random_below(random, colony->ledger->count)];
    Point at = body_point(lemming->body);
    if (!lemming_is_out(lemming) || random_percent(random, 40))
        do
            at = random_point(colony->cave.size, random);
        while (!cave_is_foothold(&colony->cave, at.x, at.y) && random_percent(random, 99));
    return lemmings_post(skill, at, random_percent(random, 50) ? FACING_LEFT : FACING_RIGHT);
}

// Returns how many steps it took.
static int play_at_random(Table *table, Random *random, PlanStep *steps) {
    LemmingsState *colony = table->colony;
    int count = 0, eagerness = random_between(random, 3, 30);
    colony_copy(colony, table->start);
    for (; !colony->ledger->settled && colony_has_stock(colony); colony_step(colony)) {
        if (!random_percent(random, eagerness))
            continue;
        steps[count] = (PlanStep){random_job(colony, random), colony->ledger->tick};
        count += !colony_apply(colony, steps[count].command);
    }
    return count;
}

// False if the best game is no better than one of its jobs alone.
static bool find_witness(Puzzle *puzzle, Table *table, Random *random) {
    int most = 0;
    for (int game = 0; game < RANDOM_GAMES && most < puzzle->count; game++) {
        PlanStep steps[PUZZLE_MOST_JOBS] = {0};
        int count = play_at_random(table, random, steps), saved = replay(table, steps, count);
        if (saved > most) {
            most = puzzle->save = saved;
            puzzle->job_count = count;
            memcpy(puzzle->witness, steps, sizeof steps);
        }
    }
    for (int index = 0; index < puzzle->job_count; index++)
        if (replay(table, &puzzle->witness[index], 1) >= most)
            return false;
    return most > 0;
}

void puzzle_of_rubble(Puzzle *puzzle, Random *random) {
    for (bool is_found = false; !is_found;) {
        Table table;
        strew(puzzle, random);
        if (!table_open(&table, puzzle))
            continue;
        is_found = replay(&table, NULL, 0) == 0 && find_witness(puzzle, &table, random) &&
                   is_puzzle(puzzle);
        level_free(&table.level);
    }
}

// Tricks

// The crowd comes in at `>` and leaves at `<`. A digit is the site of a job, in air, and a letter
// from `a` one in earth. `jobs` has three letters for each: its site, its skill, and its way, which
// is a capital if the job has to be timed.
typedef struct {
    const char *jobs, *rows;
} Trick;

static const char skill_letters[] = "cfxkbhmd"; // x is a bomb, k a blocker and h a basher

// clang-format off
static const Trick tricks[] = {
    {"1be2be3be", // three flights
     "...............\n" "..............<\n" "..............#\n" "..............#\n"
     "..............#\n" "..........3...#\n" "..............#\n" "..............#\n"
     "..............#\n" "......2.......#\n" "..............#\n" "..............#\n"
     "..............#\n" ">.1...........#\n" "###############\n"},
    {"1be2bw3be", // a builder turned round, twice
     "..........\n" ".........<\n" "........##\n" "........##\n" "........##\n" "...3....##\n"
     "........##\n" "........##\n" "........##\n" ".......2##\n" "........##\n" "........##\n"
     "........##\n" ">..1....##\n" "##########\n"},
    {"1deaxe", // a digger stopped by a bomb, over water
     "......#.\n" ">...1.#.\n" "####%###\n" "####%###\n" "####a%..\n" "####%%.<\n" "####%###\n"
     "####~###\n"},
    {"1deahe", // a digger turned into a basher
     ".....#....\n" ">..1.#....\n" "##%%%#####\n" "##%%%%%%#.\n" "##%a%%%%%<\n" "##%%%%%%##\n"
     "##~~~~~~##\n"},
    {"1be2be3kE3xE", // the crowd held back from a long bridge
     "...............\n" "...............\n" "..........2....\n" "..............<\n"
     "..............#\n" "..............#\n" ">..3..1.......#\n" "#######~~~~~~~#\n"},
    {"1kE2hE", // a blocker at a trap, while a tunnel is dug
     "......######.\n" ">.....######.\n" "####..######.\n" "#^.1.2%%%%%%<\n" "#############\n"},
    {"1ce2mw", // a climber who mines back for the rest
     "..........\n" "......2..<\n" "...%%%%%##\n" "...%%%%%##\n" ">.1%%%%%##\n" "##########\n"},
    {"1fe2bw", // a floater who builds a landing
     "..........\n" ">.1.......\n" "###.......\n" "###.......\n" "###.......\n" "###.......\n"
     "###.......\n" "###.......\n" "###.......\n" "###....2.<\n" "##########\n"},
    {"1meahe", // under steel, by a mine and a tunnel
     ".....##.....\n" ">1...##.....\n" "#%%%%###....\n" "#%%%%%%%%...\n" "#%%%a%%%%..<\n"
     "#%%%%%%%%###\n" "#~~~~~~~~###\n"},
    {"1be2he", // a stair up to the soft part of a wall
     "......###.\n" "......###.\n" ".....2%%%<\n" "......####\n" "......####\n" "......####\n"
     ">1....####\n" "##########\n"},
    {"1kE2dE", // a blocker at a brink, freed by digging away its floor
     ".......#.\n" ">..21..#.\n" "#%%%%%^#.\n" "#......#.\n" "#.......<\n" "#########\n"},
    {"1xE2be", // a crater in a thin floor, and a stair out of the cellar
     "......#.....\n" ">..1..#.....\n" "#%%%%%#....<\n" "#..........#\n" "#..........#\n"
     "#.....2....#\n" "############\n"},
    {"1de2he3be", // down a shaft, through a wall and over a trap
     "....#..........\n" ">.1.#..........\n" "#%%%###........\n" "#...%%#........\n"
     "#..2%%..3.....<\n" "#########^^####\n"},
};
// clang-format on

typedef struct {
    Point door; // where the next trick begins
    bool is_timed[PUZZLE_MOST_JOBS];
} Chain;

static void note_jobs(Puzzle *puzzle, Chain *chain, const Trick *trick, char site, Point at) {
    for (const char *job = trick->jobs; *job; job += 3) {
        if (job[0] != site)
            continue;
        Skill skill = (Skill)(strchr(skill_letters, job[1]) - skill_letters);
        puzzle->stock[skill]++;
        chain->is_timed[puzzle->job_count] = strchr("EW", job[2]);
        puzzle->witness[puzzle->job_count++].command =
            lemmings_post(skill, at, strchr("wW", job[2]) ? FACING_LEFT : FACING_RIGHT);
    }
}

// Some columns are laid twice, which may spoil the trick; the replay finds that out.
static void lay_trick(Puzzle *puzzle, Chain *chain, const Trick *trick, Random *random) {
    int stride = (int)strcspn(trick->rows, "\n") + 1, height = (int)strlen(trick->rows) / stride;
    Point corner = {chain->door.x,
                    chain->door.y - (int)(strchr(trick->rows, '>') - trick->rows) / stride};
    int x = corner.x;
    for (int column = 0; column < stride - 1; column++) {
        int width = 1 + random_percent(random, 15);
        fill(puzzle, (Rect){x, corner.y + height, width, PUZZLE_MOST_SIDE}, '#');
        for (int row = 0; row < height; row++) {
            char tile = trick->rows[row * stride + column];
            Point at = {x, corner.y + row};
            fill(puzzle, (Rect){at.x, at.y, width, 1},
                 (char)(strchr("#%~^", tile) ? tile
                        : tile >= 'a'        ? '%'
                                             : '.'));
            note_jobs(puzzle, chain, trick, tile, at);
            if (tile == '<')
                chain->door = (Point){x + width, at.y};
        }
        x += width;
    }
}

// Cuts away the empty sky and the solid depths.
static void crop(Puzzle *puzzle) {
    int top = 0, bottom = puzzle->size.height - 1;
    size_t inside = (size_t)puzzle->size.width - 2;
    while (strspn(puzzle->rows[top + 3] + 1, ".") >= inside)
        top++;
    while (strspn(puzzle->rows[bottom - 1] + 1, "#") >= inside)
        bottom--;
    puzzle->size.height = bottom - top + 1;
    memmove(puzzle->rows, puzzle->rows[top], (size_t)puzzle->size.height * PUZZLE_MOST_SIDE);
    for (int index = 0; index < puzzle->job_count; index++)
        puzzle->witness[index].command.at.y -= top;
}

static void lay_tricks(Puzzle *puzzle, Chain *chain, const int *chosen, int count, Random *random) {
    *puzzle = (Puzzle){{PUZZLE_MOST_SIDE - 1, PUZZLE_MOST_SIDE}, .save = 1};
    *chain = (Chain){{random_between(random, 3, 6), PUZZLE_MOST_SIDE / 2}};
    fill(puzzle, (Rect){0, 0, PUZZLE_MOST_SIDE, PUZZLE_MOST_SIDE}, '.');
    fill(puzzle, (Rect){0, chain->door.y + 1, chain->door.x, PUZZLE_MOST_SIDE}, '#');
    puzzle->rows[chain->door.y - 1][1] = 'S';
    for (int index = 0; index < count; index++)
        lay_trick(puzzle, chain, &tricks[chosen[index]], random);
    puzzle->size.width = chain->door.x + 3;
    fill(puzzle, (Rect){chain->door.x, chain->door.y + 1, 2, PUZZLE_MOST_SIDE}, '#');
    fill(puzzle, (Rect){0, 0, 1, PUZZLE_MOST_SIDE}, '#');
    fill(puzzle, (Rect){chain->door.x + 2, 0, 1, PUZZLE_MOST_SIDE}, '#');
    puzzle->rows[chain->door.y][chain->door.x + 1] = 'E';
    puzzle->count = random_between(random, 4, 12);
    puzzle->rate = random_between(random, 3, 8);
    crop(puzzle);
}

// Keeps the ticks that save most.
static void time_witness(Puzzle *puzzle, const Chain *chain, Table *table, Random *random) {
    PlanStep steps[PUZZLE_MOST_JOBS];
    memcpy(steps, puzzle->witness, sizeof steps);
    for (int timing = 0; timing < RANDOM_TIMINGS; timing++) {
        for (int index = 0; index < puzzle->job_count; index++)
            steps[index].tick = chain->is_timed[index] ? random_below(random, 100) : 0;
        int saved = replay(table, steps, puzzle->job_count);
        if (saved > puzzle->save) {
            puzzle->save = saved;
            memcpy(puzzle->witness, steps, sizeof steps);
        }
    }
}

static bool is_timed_to_win(Puzzle *puzzle, const Chain *chain, Random *random) {
    Table table;
    if (!table_open(&table, puzzle))
        return false;
    time_witness(puzzle, chain, &table, random);
    level_free(&table.level);
    return 2 * puzzle->save >= puzzle->count && is_puzzle(puzzle);
}

void puzzle_of_tricks(Puzzle *puzzle, Random *random) {
    for (bool is_found = false; !is_found;) {
        int chosen[2], count = random_between(random, 1, 2);
        for (int index = 0; index < count; index++)
            chosen[index] = random_below(random, COUNT_OF(tricks));
        // Several drafts, so that a trick that is easily spoilt is not rare.
        for (int draft = 0; draft < 20 && !is_found; draft++) {
            Chain chain;
            lay_tricks(puzzle, &chain, chosen, count, random);
            is_found = is_timed_to_win(puzzle, &chain, random);
        }
    }
}

// Lakes

static void plan_job(Puzzle *puzzle, Skill skill, Point at) {
    puzzle->stock[skill]++;
    puzzle->witness[puzzle->job_count++].command = lemmings_post(skill, at, FACING_RIGHT);
}

static void lay_lake(Puzzle *puzzle, Chain *chain, Random *random) {
    int flights = random_between(random, 3, 5), span = STAIR_BRICKS * flights;
    int shore = random_between(random, 6, 14), cliff = shore + span + 1;
    int width = cliff + random_between(random, 3, 10), floor = span + random_between(random, 3, 5);
    int top = floor - span + random_below(random, 4);
    *puzzle = (Puzzle){{width, floor + 1}, .save = 1};
    fill(puzzle, (Rect){0, 0, width, floor + 1}, '#');
    fill(puzzle, (Rect){1, 0, width - 2, top}, '.');
    fill(puzzle, (Rect){1, 0, cliff - 1, floor}, '.');
    fill(puzzle, (Rect){shore + 1, floor, span, 1}, '~');
    puzzle->rows[floor - 2][1] = 'S';
    puzzle->rows[top - 1][width - 2] = 'E';
    puzzle->count = random_between(random, 6, 14);
    puzzle->rate = random_between(random, 3, 8);
    Point pen = {shore - random_between(random, 1, 4), floor - 1};
    *chain = (Chain){.is_timed = {true, true}};
    plan_job(puzzle, SKILL_BLOCK, pen);
    plan_job(puzzle, SKILL_BOMB, pen);
    for (int risen = 0; risen < span; risen += STAIR_BRICKS)
        plan_job(puzzle, SKILL_BUILD, (Point){shore + risen, floor - 1 - risen});
}

void puzzle_of_lake(Puzzle *puzzle, Random *random) {
    Chain chain;
    do
        lay_lake(puzzle, &chain, random);
    while (!is_timed_to_win(puzzle, &chain, random));
}
