#include "lemmings/rules/skills.h"

// clang-format off
const SkillFacts lemmings_skills[] = {
    //               name     doing         setting      ticks  talent        directed tunnels
    [SKILL_CLIMB] = {"climb", "climbing",   STOCK_CLIMB, 0,     TALENT_CLIMB, true,    false},
    [SKILL_FLOAT] = {"float", "floating",   STOCK_FLOAT, 0,     TALENT_FLOAT, true,    false},
    [SKILL_BOMB]  = {"bomb",  "bombing",    STOCK_BOMB,  4,     0,            false,   false},
    [SKILL_BLOCK] = {"block", "blocking",   STOCK_BLOCK, 0,     0,            false,   false},
    [SKILL_BUILD] = {"build", "building",   STOCK_BUILD, 2,     0,            true,    false},
    [SKILL_BASH]  = {"bash",  "bashing",    STOCK_BASH,  3,     0,            true,    true},
    [SKILL_MINE]  = {"mine",  "mining",     STOCK_MINE,  3,     0,            true,    true},
    [SKILL_DIG]   = {"dig",   "digging",    STOCK_DIG,   3,     0,            true,    true},
    [SKILL_GEM]   = {"gem",   "collecting", .stroke_ticks = 4},
};
// clang-format on

static void take_if_soft(const Cave *cave, int x, int y, Stroke *stroke) {
    if (cave_is_soft(cave, x, y))
        stroke->tiles[stroke->count++] = (Point){x, y};
}

static bool lay_brick(const Cave *cave, Body body, Stroke *stroke) {
    int ahead = body.x + body.facing, above = body.y - 1;
    stroke->tiles[stroke->count++] = (Point){ahead, body.y};
    stroke->after = body_moved(body, body.facing, -1);
    return cave_cell(cave, ahead, body.y) == GROUND_AIR && !cave_is_solid(cave, body.x, above) &&
           cave_is_harmless(cave, ahead, above);
}

static bool swing_pick(const Cave *cave, Body body, Stroke *stroke) {
    int ahead = body.x + body.facing;
    take_if_soft(cave, ahead, body.y, stroke);
    take_if_soft(cave, ahead, body.y + 1, stroke);
    stroke->after = body_moved(body, body.facing, 1);
    return stroke->count > 0 && cave_ground(cave, ahead, body.y) != GROUND_STEEL &&
           cave_ground(cave, ahead, body.y + 1) != GROUND_STEEL;
}

static bool tunnel(const Cave *cave, Body after, Stroke *stroke) {
    take_if_soft(cave, after.x, after.y, stroke);
    stroke->after = after;
    return stroke->count > 0;
}

static void blast(const Cave *cave, Body body, Stroke *stroke) {
    for (int y = body.y - 1; y <= body.y + 1; y++)
        for (int x = body.x - 1; x <= body.x + 1; x++)
            take_if_soft(cave, x, y, stroke);
}

bool skill_stroke(const Cave *cave, Skill skill, Body body, int done, Stroke *stroke) {
    stroke->count = 0;
    stroke->after = body;
    bool stands = body_stands(cave, body);
    switch (skill) {
    case SKILL_BUILD: return done < STAIR_BRICKS && lay_brick(cave, body, stroke);
    case SKILL_BASH: return stands && tunnel(cave, body_moved(body, body.facing, 0), stroke);
    case SKILL_MINE: return stands && swing_pick(cave, body, stroke);
    case SKILL_DIG: return tunnel(cave, body_moved(body, 0, 1), stroke);
    case SKILL_BOMB: blast(cave, body, stroke); return done == 0;
    case SKILL_GEM: return done == 0;
    default: return false;
    }
}

void skill_carve(Cave *cave, Skill skill, const Stroke *stroke) {
    for (int index = 0; index < stroke->count; index++)
        cave_edit(cave, stroke->tiles[index], skill == SKILL_BUILD ? GROUND_BRICK : GROUND_AIR);
}

bool skill_ghost_advance(const Cave *cave, Ghost *ghost) {
    if (ghost->strokes > 0 && cave_cell(cave, ghost->body.x, ghost->body.y) & CELL_DEADLY)
        return false; // it has mined its way into water or a trap
    if (!skill_stroke(cave, ghost->skill, ghost->body, ghost->strokes, &ghost->stroke))
        return false;
    ghost->body = ghost->stroke.after;
    ghost->strokes++;
    return true;
}
