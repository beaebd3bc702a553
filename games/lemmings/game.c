// Lemmings as the engine sees it.
#include "engine/game.h"
#include "lemmings/dispatch.h"
#include "lemmings/glyphs.h"
#include "lemmings/levels.h"
#include "lemmings/picture.h"

static const TileKind tiles[] = {
    {"#", "steel"}, {"%", "earth"}, {"S", "hatch"}, {"E", "exit"},
    {"~", "water"}, {"^", "trap"},  {"$", "gem"},   {0},
};

#define STOCK(name)                                                                                \
    { name, SETTING_NUMBER, 0, MAX_STOCK, 0, .help = "how many " name " jobs there are" }

static const Setting settings[] = {
    [LEVEL_LEMMINGS] = {"count", SETTING_NUMBER, 1, MAX_LEMMINGS, 10, .help = "lemmings in all"},
    [LEVEL_SAVE] = {"save", SETTING_NUMBER, 1, MAX_LEMMINGS, 0,
                    .help = "how many must get home; all of them unless given"},
    [LEVEL_RATE] = {"rate", SETTING_NUMBER, 1, 99, 6, .help = "ticks between releases"},
    [LEVEL_DISPATCH] = {"dispatch", SETTING_CHOICE, .fallback = DISPATCH_FLOOD,
                        .choices = dispatch_rule_names, .help = "how a job finds its worker",
                        .in_launcher = true},
    [LEVEL_WHISTLE] = {"whistle", SETTING_NUMBER, 0, 999, 0,
                       .help = "the tick from which gems hire workers, so that a crew can gather"},
    [LEVEL_STOCK] = STOCK("climb"),
    STOCK("float"),
    STOCK("bomb"),
    STOCK("block"),
    STOCK("build"),
    STOCK("bash"),
    STOCK("mine"),
    STOCK("dig"),
    {0},
};

static const Action actions[] = {
    {LEMMINGS_POST, "post", ACTION_MOVE, "post a job; on one, make it urgent", .free = true},
    {LEMMINGS_CANCEL, "cancel", ACTION_MOVE, "cancel an unstarted job", .free = true},
    {LEMMINGS_DISPATCH, "dispatch", ACTION_MOVE, "next dispatch rule", .free = true,
     .lasting = true},
    {LEMMINGS_GIVE_UP, "give-up", ACTION_MOVE, "give up, or finish early", .free = true},
    {LEMMINGS_SLOWER, "slower", ACTION_MOVE, "release more slowly", .free = true},
    {LEMMINGS_FASTER, "faster", ACTION_MOVE, "release faster", .free = true},
    {0},
};

static const Binding bindings[] = {
    {PRESS_ENTER, "post a job; on one, make it urgent"},
    {PRESS_BACKSPACE, "cancel an unstarted job"},
    {'e', "flip the next job's direction"},
    {'m', "next dispatch rule"},
    {'g', "give up, or finish early"},
    {'<', "release more slowly"},
    {'>', "release faster"},
    {0},
};

static const Tool tools[] = {
    {"climb", "climbs every wall from now on"},
    {"float", "survives every fall from now on"},
    {"bomb", "blows up, with the earth all round it"},
    {"block", "turns others back until undermined"},
    {"build", "lays a rising stair of four bricks"},
    {"bash", "tunnels straight ahead"},
    {"mine", "tunnels down a slope"},
    {"dig", "tunnels straight down"},
    {0},
};

static const Brain brains[] = {
    {"idle", "Posts nothing, and lets them march.", mind_do_nothing},
    {"solver", "Searches for a plan, trying each in the real rules.", lemmings_solver_choose},
    {0},
};

static void *open_mind(Mind *mind, const World *world) {
    const Brain *brain = mind->brain;
    Arena *arena = &mind->plans;
    return brain->choose == mind_do_nothing ? NULL : lemmings_solver_new(world->level, arena);
}

static void *open_world(World *world) {
    return colony_new(world->level, &world->state, &world->cache);
}

static void judge(World *world) {
    const Colony *colony = world->self;
    world->now->outcome = colony_outcome(colony);
    world->now->score = colony_score(colony);
    world->now->stalled = colony->ledger->settled && !world_is_over(world);
}

static const char *apply(World *world, Command command) {
    const char *refusal = colony_apply(world->self, command);
    if (!refusal)
        judge(world);
    return refusal;
}

static void step(World *world) {
    colony_step(world->self);
    judge(world);
}

static const char *audit(const World *world) {
    return colony_audit(world->self);
}

// The inspected lemming, or else the latest worker, or else the eldest that is out.
static Point focus(const World *world, const View *view) {
    const Colony *colony = world->self;
    int first_choice = view->agent > 0 ? view->agent - 1 : colony->ledger->last_hired;
    if (first_choice >= 0 && first_choice < colony->ledger->released &&
        lemming_is_out(&colony->lemmings[first_choice]))
        return body_point(colony->lemmings[first_choice].body);
    for (int id = 0; id < colony->ledger->released; id++)
        if (lemming_is_out(&colony->lemmings[id]))
            return body_point(colony->lemmings[id].body);
    return view->cursor;
}

static const char *name_doing(const Colony *colony, const Lemming *lemming) {
    if (lemming->role == ROLE_WORKING)
        return lemmings_skills[lemming->hire.skill].doing;
    if (lemming->body.clinging)
        return lemmings_skills[SKILL_CLIMB].doing;
    if (!body_stands(&colony->cave, lemming->body))
        return lemming->body.talents & TALENT_FLOAT ? lemmings_skills[SKILL_FLOAT].doing
                                                    : "falling";
    return lemming->role == ROLE_ASSIGNED ? "assigned" : "walking";
}

// Lemmings are numbered from 1, as on the screen.
static void trace_job(Json *json, Point at, int skill, int worker) {
    json_begin_object(json, NULL);
    json_point(json, "at", at);
    json_text(json, "skill", lemmings_skills[skill].name);
    if (worker == NOBODY)
        json_null(json, "worker");
    else
        json_integer(json, "worker", worker + 1);
    json_end_object(json);
}

static char terrain(const World *world, Point at) {
    return level_tile(world->level, at);
}

static void observe(const World *world, int seat, Json *json) {
    (void)seat;
    const Colony *colony = world->self;
    const Ledger *ledger = colony->ledger;
    json_integer(json, "saved", ledger->saved);
    json_integer(json, "dead", ledger->dead);
    json_integer(json, "waiting", ledger->count - ledger->released);
    json_begin_array(json, "lemmings");
    for (int id = 0; id < ledger->released; id++) {
        if (!lemming_is_out(&colony->lemmings[id]))
            continue;
        json_begin_object(json, NULL);
        json_integer(json, "id", id + 1);
        json_point(json, "at", body_point(colony->lemmings[id].body));
        json_text(json, "doing", name_doing(colony, &colony->lemmings[id]));
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "jobs");
    for (int id = 0; id < ledger->released; id++)
        if (colony->lemmings[id].role == ROLE_WORKING)
            trace_job(json, colony->lemmings[id].hire.site, colony->lemmings[id].hire.skill, id);
    for (const Job *job = colony->jobs; job < colony->jobs + ledger->job_count; job++)
        trace_job(json, job->at, job->skill, job->worker);
    json_end_array(json);
}

static void report(const World *world, Json *json) {
    const Ledger *ledger = ((const Colony *)world->self)->ledger;
    json_integer(json, "walked", ledger->walked);
    json_integer(json, "saved", ledger->saved);
    json_integer(json, "dead", ledger->dead);
}

const Game lemmings_game = {
    .name = "lemmings",
    .title = "Lemmings",
    .pitch = "Post jobs to bring the marchers home. A flood fill from each job finds the nearest "
             "worker who can get there.",
    .goal = "Bring them to the exit: choose a skill with 1-8, and post a job with Enter.",
    .rules =
        "Lemmings march until they meet a wall, stepping up one tile at most. They die in a fall "
        "of more than five tiles, in water, in a trap or off the map. Bring enough of them to an "
        "exit, with every gem collected.\n"
        "Post a job on the tile where its worker should stand. The dispatcher sends a lemming "
        "that can get there safely, and a job that nobody can reach yet waits, so you can pause "
        "and lay out a whole plan. A job posted on a lemming goes to that one. Steel stops all "
        "digging.",
    .scoring = "lemmings saved; in a level with gems, 10000 less the ticks that a win took",
    .layer_help = {"workers' routes, and where the walkers will end up",
                   "the flood fill from a job", "deadly drops", "who got which job, at what cost"},
    .tiles = tiles,
    .settings = settings,
    .actions = actions,
    .bindings = bindings,
    .tools = tools,
    .brains = brains,
    .glyphs = lemmings_glyphs,
    .default_brain = 1,
    .least_size = {4, 2},
    .most_size = {256, 256},
    .pace = PACE_CLOCK,
    .tick_milliseconds = 200,
    .has_cursor = true,
    .play_layers = LAYER_BIT(LAYER_PATHS),
    .generate = lemmings_generate,
    .furnish = lemmings_furnish,
    .validate = lemmings_validate,
    .open = open_world,
    .apply = apply,
    .step = step,
    .audit = audit,
    .open_mind = open_mind,
    .interpret = lemmings_interpret,
    .open_view = lemmings_open_view,
    .draw = lemmings_draw,
    .focus = focus,
    .xray = lemmings_record_xray,
    .terrain = terrain,
    .observe = observe,
    .report = report,
};
