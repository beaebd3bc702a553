// Random levels are built around a plan. The way home zigzags down through storeys of steel, and
// each obstacle on it is laid together with the job that passes it. Steel keeps the obstacles in
// series, and they stand too far apart for one job to pass two. The plan is then played by the
// real rules, and the level asks for as many lemmings as it saved.
#include "lemmings/level/generate.h"

#include "engine/level/level_reader.h"
#include "lemmings/rules/tick.h"

enum { HEADROOM = 4, STOREY = HEADROOM + 2, LEAST_WIDTH = 26, LEAST_HEIGHT = 3 * STOREY };
enum { LANDING = 5, STRETCH = 7, MOST_STOREYS = 6, MOST_WIDTH = 64 };

// Lays one storey: `ahead` counts from the wall at which its walk begins.
typedef struct {
    Level *level;
    Random *random;
    LemmingsPlan *plan;
    const CaveBrief *brief;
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

static void plan_job_at(const Mason *mason, Skill skill, Point site, int facing) {
    LemmingsPlan *plan = mason->plan;
    plan->steps[plan->count++] = (PlanStep){lemmings_post(skill, site, facing)};
}

static void plan_job(const Mason *mason, Skill skill, int ahead, int facing) {
    plan_job_at(mason, skill, place(mason, ahead, 0), facing);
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

// A wall of steel with earth above it: a stair up, and a tunnel from the top of that.
static void lay_window(const Mason *mason, int at) {
    lay(mason, (Rect){at + 3, 1 - HEADROOM, 2, HEADROOM}, '%');
    lay(mason, (Rect){at + 3, -1, 2, 3}, '#');
    plan_job(mason, SKILL_BUILD, at, mason->facing);
    plan_job_at(mason, SKILL_BASH, place(mason, at + 2, -2), mason->facing);
}

// A curtain of steel, to be passed through the floor.
static void lay_sump(const Mason *mason, int at) {
    lay(mason, (Rect){at + 2, 1 - HEADROOM, random_between(mason->random, 1, 2), HEADROOM}, '#');
    lay(mason, (Rect){at - 1, 1, 1, 1}, '#');
    lay(mason, (Rect){at + 5, 1, 1, 1}, '#');
    plan_job(mason, SKILL_DIG, at, mason->facing);
    plan_job_at(mason, SKILL_BASH, place(mason, at, 1), mason->facing);
}

// A tunnel that comes out on the brink of a pit.
static void lay_moat(const Mason *mason, int at) {
    lay(mason, (Rect){at + 1, 1 - HEADROOM, 2, HEADROOM}, '%');
    lay(mason, (Rect){at + 4, 1, 2, 1}, '~');
    plan_job(mason, SKILL_BASH, at, mason->facing);
    plan_job(mason, SKILL_BUILD, at + 3, mason->facing);
}

static void lay_hummock(const Mason *mason, int at) {
    lay(mason, (Rect){at + 1, 0, random_between(mason->random, 2, 4), 1}, '%');
}

static bool wants_job(const Mason *mason, int percent) {
    return mason->plan->count < mason->brief->most_jobs && random_percent(mason->random, percent);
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

static void lay_obstacle(const Mason *mason, int at) {
    static void (*const single[])(const Mason *, int) = {lay_wall, lay_wall, lay_pit, lay_pit,
                                                         lay_hurdle};
    static void (*const paired[])(const Mason *, int) = {lay_window, lay_sump, lay_moat};
    const CaveBrief *brief = mason->brief;
    if (brief->paired_percent > 0 && mason->plan->count + 2 <= brief->most_jobs &&
        random_percent(mason->random, brief->paired_percent))
        paired[random_below(mason->random, COUNT_OF(paired))](mason, at);
    else
        single[random_below(mason->random, COUNT_OF(single))](mason, at);
}

static void lay_storey(const Mason *mason, int percent) {
    for (int at = LANDING + random_below(mason->random, 3); at + STRETCH + 3 < mason->width;) {
        if (wants_job(mason, percent))
            lay_obstacle(mason, at);
        else if (random_percent(mason->random, 60))
            lay_hummock(mason, at);
        at += STRETCH + random_below(mason->random, 3);
    }
}

static void lay_level(Level *level, const CaveBrief *brief, Random *random, LemmingsPlan *plan) {
    Size size = brief->size;
    int storeys = min_int(size.height / STOREY, MOST_STOREYS);
    Mason mason = {level, random, plan, brief, min_int(size.width, MOST_WIDTH), HEADROOM - 1};
    int percent =
        10 * brief->density * LEAST_WIDTH * LEAST_HEIGHT / (mason.width * storeys * STOREY);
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

typedef struct {
    int saved, ticks;
} Showing;

// A plan saves nobody unless all of its jobs are done.
static Showing rehearse(const Level *level, const LemmingsPlan *plan) {
    Arena arena = {0};
    LemmingsState *colony = colony_new(level, &arena, &arena);
    for (int index = 0; index < plan->count; index++)
        colony_apply(colony, plan->steps[index].command);
    while (!colony->ledger->settled)
        colony_step(colony);
    const Ledger *ledger = colony->ledger;
    Showing showing = {ledger->job_count == 0 ? ledger->saved : 0, ledger->tick};
    arena_free(&arena);
    return showing;
}

void lemmings_design(Level *level, const CaveBrief *brief, Random *random, LemmingsPlan *plan) {
    enum { MOST_DRAFTS = 200 }; // options such as --build 0 can rule every draft out
    *plan = (LemmingsPlan){ARENA_ARRAY(&level->arena, PlanStep, brief->most_jobs),
                           .capacity = brief->most_jobs};
    Showing showing = {0};
    for (int draft = 0; draft < MOST_DRAFTS; draft++) {
        do
            lay_level(level, brief, random, plan);
        while (plan->count < brief->least_jobs);
        stock_up(level, plan);
        level_set(level, "count %d", random_between(random, 6, 12));
        level_set(level, "rate %d", random_between(random, 5, 9));
        level_set(level, "save 1");
        showing = rehearse(level, plan);
        if (3 * showing.saved >= 2 * level_number(level, LEVEL_COUNT))
            break;
    }
    level_set(level, "save %d", max_int(1, showing.saved));
    level_set(level, "toll %d", level_number(level, LEVEL_COUNT) - showing.saved);
    level_set(level, "swift %d", clamp_int(showing.ticks, 1, LATEST_ORDER));
}

CaveBrief lemmings_usual_brief(Size asked) {
    Size size = {max_int(asked.width, LEAST_WIDTH), max_int(asked.height, LEAST_HEIGHT)};
    return (CaveBrief){size, .least_jobs = 3, .most_jobs = 7, .density = 7};
}

void lemmings_generate(Level *level, Random *random) {
    LemmingsPlan plan;
    CaveBrief brief = lemmings_usual_brief(level->size);
    lemmings_design(level, &brief, random, &plan);
    snprintf(level->name, sizeof level->name, "Uncharted Cave");
    snprintf(level->hint, sizeof level->hint,
             "%d jobs will open the way down. Lay them out, and let the crowd go.", plan.count);
}
