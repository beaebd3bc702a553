// Random levels are built around a plan. The way home zigzags down through storeys of steel, and
// each obstacle on it is laid together with the job that passes it. Steel keeps the obstacles in
// series, and they stand too far apart for one job to pass two. The plan is then played by the
// real rules, and the level asks for as many lemmings as it saved.
#include "lemmings/level/generate.h"

#include "engine/level/level_reader.h"
#include "lemmings/rules/tick.h"

enum { HEADROOM = 4, STOREY = HEADROOM + 2, LEAST_WIDTH = 26, LEAST_HEIGHT = 3 * STOREY };
enum { LEAST_JOBS = 3, MOST_JOBS = 7, LANDING = 5, STRETCH = 7, MOST_STOREYS = 6, MOST_WIDTH = 64 };

// Lays one storey: `ahead` counts from the wall at which its walk begins.
typedef struct {
    Level *level;
    Random *random;
    LemmingsPlan *plan;
    int width;
    int y, facing; // the row that lemmings walk in, and the way home
} Mason;

static Point place(const Mason *mason, int ahead, int down) {
    return (Point){mason->facing == FACING_RIGHT ? ahead : mason->width - 1 - ahead,
                   mason->y + down};
}

static void lay(const Mason *mason, Rect area, char tile) {
    Point corner =
        place(mason, mason->facing == FACING_RIGHT ? area.x : area.x + area.width - 1, area.y);
    level_fill(mason->level, (Rect){corner.x, corner.y, area.width, area.height}, tile);
}

static void plan_job(const Mason *mason, Skill skill, int ahead, int facing) {
    LemmingsPlan *plan = mason->plan;
    plan->steps[plan->count++] = (PlanStep){lemmings_post(skill, place(mason, ahead, 0), facing)};
}

static void lay_wall(const Mason *mason, int at) {
    int thickness = random_between(mason->random, 1, 4);
    bool bombed = thickness == 1;
    lay(mason, (Rect){at + 1, 1 - HEADROOM, thickness, HEADROOM}, '%');
    lay(mason, (Rect){at, 1 - HEADROOM, thickness + 2, 1}, '%');
    plan_job(mason, bombed ? SKILL_BOMB : SKILL_BASH, at, mason->facing);
}

static void lay_pit(const Mason *mason, int at) {
    int width = random_between(mason->random, 2, 3);
    lay(mason, (Rect){at + 1, 1, width, 1}, random_percent(mason->random, 65) ? '~' : '^');
    plan_job(mason, SKILL_BUILD, at, mason->facing);
}

static void lay_hurdle(const Mason *mason, int at) {
    lay(mason, (Rect){at + 3, -1, random_between(mason->random, 1, 2), 2}, '#');
    plan_job(mason, SKILL_BUILD, at, mason->facing);
}

static void lay_hummock(const Mason *mason, int at) {
    lay(mason, (Rect){at + 1, 0, random_between(mason->random, 2, 4), 1}, '%');
}

static bool wants_job(const Mason *mason, int percent) {
    return mason->plan->count < MOST_JOBS && random_percent(mason->random, percent);
}

// The way down is a patch of earth in the steel, or else an open hole, over a heap to land on.
static void lay_descent(const Mason *mason, int percent) {
    int end = mason->width - 2;
    lay(mason, (Rect){end - 2, STOREY, 3, 1}, '%');
    lay(mason, (Rect){end - 2, 2, 3, 1}, '%');
    if (!wants_job(mason, percent))
        lay(mason, (Rect){end - 1, 1, 2, 2}, '.');
    else if (random_percent(mason->random, 50))
        plan_job(mason, SKILL_DIG, end - 1, mason->facing);
    else
        plan_job(mason, SKILL_MINE, end - 3, mason->facing);
}

static void lay_storey(const Mason *mason, int percent) {
    static void (*const obstacles[])(const Mason *, int) = {lay_wall, lay_wall, lay_pit, lay_pit,
                                                            lay_hurdle};
    for (int at = LANDING + random_below(mason->random, 3); at + STRETCH + 3 < mason->width;) {
        if (wants_job(mason, percent))
            obstacles[random_below(mason->random, COUNT_OF(obstacles))](mason, at);
        else if (random_percent(mason->random, 60))
            lay_hummock(mason, at);
        at += STRETCH + random_below(mason->random, 3);
    }
}

static void lay_level(Level *level, Size size, Random *random, LemmingsPlan *plan) {
    int storeys = min_int(size.height / STOREY, MOST_STOREYS);
    Mason mason = {level, random, plan, min_int(size.width, MOST_WIDTH), HEADROOM - 1};
    int percent = 70 * LEAST_WIDTH * LEAST_HEIGHT / (mason.width * storeys * STOREY);
    plan->count = 0;
    level_blank(level, size, '#');
    for (int storey = 0; storey < storeys; storey++) {
        level_fill(level, (Rect){1, storey * STOREY, mason.width - 2, HEADROOM}, '.');
        level_fill(level, (Rect){1, storey * STOREY + HEADROOM, mason.width - 2, 1}, '%');
    }
    mason.facing = random_percent(random, 50) ? FACING_RIGHT : FACING_LEFT;
    level_put(level, place(&mason, 2, 1 - HEADROOM), 'S');
    for (int storey = 0; storey < storeys - 1; storey++) {
        lay_storey(&mason, percent);
        lay_descent(&mason, percent);
        mason.y += STOREY;
        mason.facing = -mason.facing;
    }
    lay_storey(&mason, percent);
    level_put(level, place(&mason, mason.width - 3, 0), 'E');
}

static void stock_up(Level *level, const LemmingsPlan *plan) {
    int stock[SKILL_COUNT] = {0};
    for (int index = 0; index < plan->count; index++)
        stock[plan->steps[index].command.value]++;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        level_set(level, "%s %d", lemmings_skills[skill].name, stock[skill]);
}

// How many the plan brings home; none unless all of its jobs are done.
static int count_saved(const Level *level, const LemmingsPlan *plan) {
    Arena arena = {0};
    LemmingsState *colony = colony_new(level, &arena, &arena);
    for (int index = 0; index < plan->count; index++)
        colony_apply(colony, plan->steps[index].command);
    while (!colony->ledger->settled)
        colony_step(colony);
    int saved = colony->ledger->job_count == 0 ? colony->ledger->saved : 0;
    arena_free(&arena);
    return saved;
}

void lemmings_design(Level *level, Random *random, LemmingsPlan *plan) {
    enum { MOST_DRAFTS = 200 }; // options such as --build 0 can rule every draft out
    Size size = {max_int(level->size.width, LEAST_WIDTH),
                 max_int(level->size.height, LEAST_HEIGHT)};
    *plan = (LemmingsPlan){ARENA_ARRAY(&level->arena, PlanStep, MOST_JOBS), .capacity = MOST_JOBS};
    int saved = 0;
    for (int draft = 0; draft < MOST_DRAFTS; draft++) {
        do
            lay_level(level, size, random, plan);
        while (plan->count < LEAST_JOBS);
        stock_up(level, plan);
        level_set(level, "count %d", random_between(random, 6, 12));
        level_set(level, "rate %d", random_between(random, 5, 9));
        level_set(level, "save 1");
        saved = count_saved(level, plan);
        if (3 * saved >= 2 * level_number(level, LEVEL_COUNT))
            break;
    }
    level_set(level, "save %d", max_int(1, saved));
}

void lemmings_generate(Level *level, Random *random) {
    LemmingsPlan plan;
    lemmings_design(level, random, &plan);
    snprintf(level->name, sizeof level->name, "Uncharted Cave");
    snprintf(level->hint, sizeof level->hint,
             "%d jobs will open the way down. Pause with Space, and lay them out.", plan.count);
}
