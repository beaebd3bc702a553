#include "engine/match.h"

// Stops a brain that would go on giving free commands for ever.
enum { MAX_COMMANDS_A_TICK = 10000 };
enum { TICKS_A_TILE_TO_RECOVER = 4 };

void match_open(Match *match, const Level *level, const Brain *brain, uint64_t seed) {
    *match = (Match){.seed = seed};
    world_open(&match->world, level, seed);
    mind_open(&match->mind, brain, &match->world, seed);
}

void match_close(Match *match) {
    mind_close(&match->rival);
    mind_close(&match->mind);
    world_close(&match->world);
}

void match_set_brain(Match *match, const Brain *brain) {
    mind_close(&match->mind);
    mind_open(&match->mind, brain, &match->world, match->seed);
}

void match_interrupt(Match *match) {
    mind_interrupt(&match->mind);
    mind_interrupt(&match->rival);
}

static const char *apply(Match *match, Command command, Author author) {
    const char *refusal = world_apply(&match->world, command);
    if (!refusal && match->timeline)
        timeline_record(match->timeline, (Event){command, author});
    return refusal;
}

const char *match_command(Match *match, Command command) {
    if (command.action == NO_ACTION)
        return NULL;
    const char *refusal = apply(match, command, BY_PLAYER);
    if (!refusal)
        match_interrupt(match);
    return refusal;
}

static void step(Match *match, Author author) {
    if (world_is_over(&match->world))
        return;
    world_step(&match->world);
    const Moment *now = match->world.now;
    if (author != BY_AUTOPILOT && now->stalled)
        match->excused_until =
            now->tick + (int64_t)TICKS_A_TILE_TO_RECOVER * size_area(match->world.level->size);
    if (match->timeline)
        timeline_record(match->timeline, (Event){.author = author});
}

void match_end_turn(Match *match) {
    match_interrupt(match);
    step(match, BY_CLOCK);
}

static const Brain *rival_to_move(const Match *match) {
    const World *world = &match->world;
    return world->game->rival && !world_is_over(world) ? world->game->rival(world) : NULL;
}

bool match_is_rivals_turn(const Match *match) {
    return rival_to_move(match) != NULL;
}

static Mind *mind_to_move(Match *match) {
    const Brain *brain = rival_to_move(match);
    if (brain && match->rival.brain != brain) {
        mind_close(&match->rival);
        mind_open(&match->rival, brain, &match->world, ~match->seed);
    }
    return brain ? &match->rival : &match->mind;
}

static bool decide(Match *match, Mind *mind) {
    mind->budget.keep_going = match->keep_going;
    mind->budget.context = match->context;
    return mind_decide(mind, &match->world);
}

bool match_think(Match *match) {
    const World *world = &match->world;
    return (world_is_over(world) && !world->game->sandbox) || decide(match, mind_to_move(match));
}

// Carries out the mind's commands for this tick.
static bool act(Match *match, Mind *mind) {
    Author author = mind == &match->rival ? BY_RIVAL : BY_AUTOPILOT;
    for (int count = 0; count < MAX_COMMANDS_A_TICK && !world_is_over(&match->world); count++) {
        if (!decide(match, mind))
            return false;
        mind->decided = false;
        Command command = mind->intent;
        if (command.action == NO_ACTION)
            break;
        if (apply(match, command, author)) {
            mind_interrupt(mind);
            break;
        }
        const Action *action = game_action(match->world.game, command.action);
        if (!action || !action->free)
            break;
    }
    return true;
}

bool match_tick(Match *match, bool autopilot) {
    if (world_is_over(&match->world))
        return true;
    Mind *mover = mind_to_move(match);
    if (mover == &match->mind && !autopilot)
        mover = NULL;
    if (mover && !act(match, mover))
        return false;
    if (mover != &match->mind)
        mind_interrupt(&match->mind);
    if (mover != &match->rival)
        mind_interrupt(&match->rival);
    step(match, autopilot ? BY_AUTOPILOT : BY_CLOCK);
    return true;
}

bool match_is_finished(const Match *match) {
    const Moment *now = match->world.now;
    return world_is_over(&match->world) || (now->stalled && now->tick >= match->excused_until);
}

void match_run(Match *match, int64_t last_tick) {
    while (!match_is_finished(match) && match->world.now->tick < last_tick &&
           match_tick(match, true)) {
    }
}

const char *match_result(const Match *match) {
    static const char *const names[] = {[OUTCOME_PLAYING] = "timeout",
                                        [OUTCOME_WON] = "won",
                                        [OUTCOME_LOST] = "lost",
                                        [OUTCOME_DRAW] = "draw"};
    return names[match->world.now->outcome];
}
