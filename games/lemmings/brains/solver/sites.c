// Talents and blockers matter only at walls and brinks. For a job that reshapes the ground, its
// ghost says where the worker would come out; along a floor that is mostly the same from tile to
// tile, so only the two ends of each such run are worth a trial.
#include "lemmings/brains/solver/sites.h"

#include "lemmings/rules/commands.h"

enum { DULL = 0, MOST_FLIGHTS = 6, SITE_EFFORT = 100, LISTING_EFFORT = 8 };

typedef struct {
    const Future *future;
    const int16_t *stock;
    int site_effort;
    const Cave *first_cave, *cave; // before the future, and after it
    const Flood *reach;            // everywhere that a worker could go
    int talents;
    Command *ideas;
    int count;
} Survey;

static bool faces_wall(const Cave *cave, Body body) {
    return march_step(cave, body).x == body.x;
}

static bool faces_brink(const Cave *cave, Body body) {
    Body next = march_step(cave, body);
    return !cave_is_foothold(cave, next.x, next.y);
}

static int trail_at(const Survey *survey, Point at) {
    Size size = survey->cave->size;
    return size_contains(size, at) ? survey->future->trail[tile_of(size, at)] : 0;
}

static bool is_new_ground(const Survey *survey, Body body) {
    body.talents = (uint8_t)survey->talents;
    return cave_is_foothold(survey->cave, body.x, body.y) &&
           flood_steps(survey->reach, body) == BFS_UNREACHED;
}

// Folds a fact into a prospect, which is then never DULL.
static uint32_t with_fact(uint32_t prospect, int fact) {
    return (prospect * 1031 + (uint32_t)fact) | 1U << 31;
}

static uint32_t with_landing(const Survey *survey, uint32_t prospect, Body body) {
    Body landing = march_landing(survey->cave, body);
    return with_fact(with_fact(prospect, landing.y), (int)march_fate(survey->cave, landing));
}

// Earth that a worker could go on to open.
static bool faces_earth(const Survey *survey, Body body) {
    const int16_t *stock = survey->stock;
    return cave_is_soft(survey->cave, body.x + body.facing, body.y) &&
           stock[SKILL_BASH] + stock[SKILL_MINE] + stock[SKILL_BOMB] > 0;
}

// A stair matters at a brink (which it bridges, or walls off), under a fall, against a wall (as a
// landing for a fall to come, or a step up to a tunnel), or where it or those built on it lead
// somewhere new.
static uint32_t stair_prospect(const Survey *survey, Body body) {
    bool at_brink = faces_brink(survey->cave, body) ||
                    faces_brink(survey->cave, body_facing(body, -body.facing));
    uint32_t prospect = at_brink ? with_fact(DULL, 0) : DULL;
    int flights = min_int(MOST_FLIGHTS, survey->future->colony->ledger->stock[SKILL_BUILD]);
    for (int flight = 1; flight <= flights; flight++) {
        Ghost ghost = {SKILL_BUILD, body};
        while (skill_ghost_advance(survey->cave, &ghost))
            if (flight == 1 && trail_at(survey, ghost.stroke.tiles[0]) & TRAIL_FALLEN)
                prospect = with_fact(prospect, ghost.strokes);
        if (ghost.strokes == 0)
            return flight == 1 ? DULL : prospect;
        body = ghost.body;
        if (faces_earth(survey, body))
            prospect = with_fact(prospect, body.y);
        Body beyond = body_moved(body, body.facing, 0);
        if (cave_is_solid(survey->cave, beyond.x, beyond.y))
            beyond = body_moved(beyond, 0, -1);
        if (flight == 1 && ghost.strokes == STAIR_BRICKS &&
            cave_is_solid(survey->cave, beyond.x, beyond.y))
            prospect = with_fact(prospect, body.x);
        if (cave_is_harmless(survey->cave, beyond.x, beyond.y) &&
            is_new_ground(survey, march_landing(survey->cave, beyond)))
            return with_landing(survey, with_fact(prospect, flight), beyond);
    }
    return prospect;
}

static uint32_t tunnel_prospect(const Survey *survey, Skill skill, Body body) {
    Ghost ghost = {skill, body};
    uint32_t prospect = DULL;
    while (skill_ghost_advance(survey->cave, &ghost))
        if (cave_has_blocker(survey->cave, ghost.body.x, ghost.body.y - 1))
            prospect = with_fact(prospect, 0);
    if (ghost.strokes == 0)
        return DULL;
    budget_spend(survey->future->budget, ghost.strokes);
    Body end = ghost.body;
    prospect = with_fact(prospect, cave_is_solid(survey->cave, end.x + end.facing, end.y));
    if (body_stands(survey->cave, end))
        return with_fact(prospect, end.y);
    return with_landing(survey, prospect, body_moved(end, 0, 1));
}

static uint32_t crater_prospect(const Survey *survey, Body body) {
    const Cave *cave = survey->cave;
    if (cave_is_soft(cave, body.x - 1, body.y) || cave_is_soft(cave, body.x + 1, body.y) ||
        cave_has_blocker(cave, body.x, body.y))
        return with_fact(DULL, body.x);
    if (cave_is_soft(cave, body.x, body.y + 1) && cave_is_harmless(cave, body.x, body.y + 2))
        return with_landing(survey, DULL, body_moved(body, 0, 2));
    return DULL;
}

// Equal for two jobs that would come to much the same; DULL for one that leads nowhere.
static uint32_t prospect_of(const Survey *survey, Skill skill, Body body) {
    if (skill == SKILL_BUILD)
        return stair_prospect(survey, body);
    return skill == SKILL_BOMB ? crater_prospect(survey, body)
                               : tunnel_prospect(survey, skill, body);
}

static bool ends_a_run(const Survey *survey, Skill skill, Body body) {
    uint32_t prospect = prospect_of(survey, skill, body);
    for (int side = FACING_LEFT; prospect != DULL && side <= FACING_RIGHT; side += 2) {
        Body turned = body_facing(body, side);
        if (faces_wall(survey->cave, turned) || faces_brink(survey->cave, turned))
            return true;
        Body beside = body_facing(march_step(survey->cave, turned), body.facing);
        if (prospect_of(survey, skill, beside) != prospect)
            return true;
    }
    return false;
}

// At a brink, or just short of one or of someone's work, to keep the crowd off it.
static bool is_worth_blocking(const Survey *survey, Body body) {
    for (int side = FACING_LEFT; side <= FACING_RIGHT; side += 2) {
        Body turned = body_facing(body, side), next = march_step(survey->cave, turned);
        if (faces_brink(survey->cave, turned) || faces_brink(survey->cave, next))
            return true;
        if (trail_at(survey, body_point(next)) & TRAIL_WORKED &&
            !(trail_at(survey, body_point(body)) & TRAIL_WORKED))
            return true;
    }
    return false;
}

static bool matters(const Survey *survey, Skill skill, Body body) {
    const Cave *cave = survey->cave;
    switch (skill) {
    case SKILL_CLIMB: body.talents = TALENT_CLIMB; return march_step(cave, body).clinging;
    case SKILL_FLOAT:
        return march_fate(cave, march_landing(cave, march_step(cave, body))) == FATE_SPLAT;
    case SKILL_BLOCK: return is_worth_blocking(survey, body);
    default: return ends_a_run(survey, skill, body);
    }
}

// Halfway down a shaft nobody can stand for long, but the digger can turn aside there.
static bool breaks_out(const Survey *survey, Skill skill, Body body) {
    Stroke stroke;
    if (skill != SKILL_BASH && skill != SKILL_MINE)
        return false;
    body = body_moved(body, body.facing, skill == SKILL_MINE);
    if (!cave_is_soft(survey->cave, body.x, body.y))
        return false;
    for (int done = 1; skill_stroke(survey->cave, skill, body, done, &stroke); done++)
        body = stroke.after;
    return !cave_is_solid(survey->cave, body.x + body.facing, body.y);
}

// Only a talent is of use in mid-air, and it saves a lemming whose hatch is over a deadly drop.
static bool matters_in_air(const Survey *survey, Skill skill, Body body) {
    if (skill == SKILL_FLOAT)
        return cave_ground(survey->cave, body.x, body.y) == GROUND_HATCH &&
               body.facing == FACING_RIGHT && march_is_doomed(survey->cave, body);
    return trail_at(survey, body_point(body)) & TRAIL_WORKED && breaks_out(survey, skill, body);
}

static bool is_possible(const Survey *survey, Skill skill, Body body) {
    (void)survey, (void)skill, (void)body;
    return true;
}

// Someone may have stood here before the ground changed.
static bool is_possible_in_air(const Survey *survey, Skill skill, Body body) {
    if (lemmings_skills[skill].talent && cave_ground(survey->cave, body.x, body.y) == GROUND_HATCH)
        return true;
    return trail_at(survey, body_point(body)) & TRAIL_WORKED ||
           cave_is_solid(survey->first_cave, body.x, body.y + 1);
}

typedef bool SiteTest(const Survey *survey, Skill skill, Body body);

static void consider(Survey *survey, Point at, SiteTest *test) {
    if (!budget_spend(survey->future->budget, survey->site_effort))
        return;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        int last = lemmings_skills[skill].directed ? FACING_LEFT : FACING_RIGHT;
        for (int facing = FACING_RIGHT; facing >= last; facing -= 2)
            if (survey->stock[skill] > 0 && survey->count < MAX_IDEAS &&
                test(survey, skill, body_at(at, facing, 0)))
                survey->ideas[survey->count++] = lemmings_post(skill, at, facing);
    }
}

static void survey_cave(Survey *survey, SiteTest *on_foot, SiteTest *in_air) {
    const Future *future = survey->future;
    const LemmingsState *colony = future->colony;
    Flood *reach = colony_flood(colony);
    survey->cave = &colony->cave;
    survey->reach = reach;
    for (int id = 0; id < colony->ledger->released; id++)
        survey->talents |= colony->lemmings[id].body.talents;

    flood_from_lemmings(reach);
    for (int index = 0; index < future->trodden_count; index++) {
        Point at = point_of(colony->cave.size, future->trodden[index]);
        if (cave_is_foothold(&colony->cave, at.x, at.y))
            flood_add_lemming(reach, body_at(at, FACING_RIGHT, survey->talents));
        else
            consider(survey, at, in_air);
    }
    flood_fill(reach);
    for (int index = 0; index < reach->bfs.reached; index++) {
        Body body = flood_body(reach, reach->bfs.order[index]);
        if (body_stands(&colony->cave, body))
            consider(survey, body_point(body), on_foot);
    }
}

int sites_list_ideas(const Future *future, Command ideas[MAX_IDEAS]) {
    Survey survey = {future, future->colony->ledger->stock, SITE_EFFORT, .ideas = ideas};
    survey_cave(&survey, matters, matters_in_air);
    return survey.count;
}

int sites_list_everything(const Future *future, const LemmingsState *present,
                          Command ideas[MAX_IDEAS]) {
    const Ledger *ledger = present->ledger;
    int16_t stock[SKILL_COUNT]; // with what cancelling would refund
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        stock[skill] = ledger->stock[skill];
    for (const Job *job = present->jobs; job < present->jobs + ledger->job_count; job++)
        if (job->skill != SKILL_GEM)
            stock[job->skill]++;
    Survey survey = {future, stock, LISTING_EFFORT, &present->cave, .ideas = ideas};
    // Lemmings that only march do not affect each other, so their spacing matters only to work.
    bool has_spacing =
        max_int(1, ledger->released) < ledger->count &&
        (colony_has_stock(present) || future->colony->ledger->busy_at > ledger->tick);
    for (int rate = 1; has_spacing && rate <= ledger->slowest_rate; rate++)
        ideas[survey.count++] = (Command){LEMMINGS_RATE, .value = rate};
    survey_cave(&survey, is_possible, is_possible_in_air);
    return survey.count;
}
