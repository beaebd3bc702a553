#include "engine/match.h"

// Stops a brain that would go on giving free commands for ever.
enum { MAX_COMMANDS_A_TICK = 10000 };
enum { TICKS_A_TILE_TO_RECOVER = 4 };

void match_open(Match *match, const Level *level, const Brain *autopilot, uint64_t seed) {
    *match = (Match){.seed = seed};
    world_open(&match->world, level, seed);
    match_set_brain(match, autopilot);
}

void match_close(Match *match) {
    for (int seat = 0; seat < MOST_SEATS; seat++)
        mind_close(&match->minds[seat]);
    world_close(&match->world);
}

static Mind *seat_brain(Match *match, int seat, const Brain *brain) {
    Mind *mind = &match->minds[seat];
    if (mind->brain != brain) {
        mind_close(mind);
        mind_open(mind, brain, seat, &match->world, match->seed);
    }
    mind->budget.keep_going = match->keep_going;
    mind->budget.context = match->context;
    return mind;
}

void match_set_brain(Match *match, const Brain *autopilot) {
    match->autopilot = autopilot;
    seat_brain(match, 0, autopilot);
}

void match_interrupt(Match *match) {
    for (int seat = 0; seat < MOST_SEATS; seat++)
        mind_interrupt(&match->minds[seat]);
}

static Seating seating_of(const Match *match) {
    const World *world = &match->world;
    bool asks = world->game->seating && !world_is_over(world);
    return asks ? world->game->seating(world) : (Seating){.moves = {true}};
}

static bool awaits_person(const Seating *seating, int seat) {
    return seating->moves[seat] && !seating->brains[seat];
}

int match_persons_seat(const Match *match) {
    Seating seating = seating_of(match);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (awaits_person(&seating, seat))
            return seat;
    return 0;
}

bool match_is_rivals_turn(const Match *match) {
    Seating seating = seating_of(match);
    return !awaits_person(&seating, match_persons_seat(match));
}

static const char *apply(Match *match, Command command, Author author) {
    const char *refusal = world_apply(&match->world, command);
    if (!refusal && match->timeline)
        timeline_record(match->timeline, (Event){command, author});
    return refusal;
}

static bool is_move(const Match *match, Command command) {
    const Action *action = game_action(match->world.game, command.action);
    return action && action->kind == ACTION_MOVE;
}

const char *match_command(Match *match, Command command) {
    if (command.action == NO_ACTION)
        return NULL;
    Seating seating = seating_of(match);
    if (!awaits_person(&seating, command.seat))
        command.seat = match_persons_seat(match);
    if (!awaits_person(&seating, command.seat) && is_move(match, command))
        return "It is not your turn.";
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

static bool think(Match *match, const Seating *seating) {
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const Brain *brain = seating->brains[seat] ? seating->brains[seat] : match->autopilot;
        if (seating->moves[seat] && !mind_decide(seat_brain(match, seat, brain), &match->world))
            return false;
    }
    return true;
}

bool match_think(Match *match) {
    const World *world = &match->world;
    Seating seating = seating_of(match);
    return (world_is_over(world) && !world->game->sandbox) || think(match, &seating);
}

// Carries out the mind's intent. Returns whether the mind may act again this tick.
static bool carry_out(Match *match, Mind *mind, Author author) {
    Command command = mind_commit(mind);
    command.seat = mind->seat;
    mind->refusal = NULL;
    if (command.action == NO_ACTION || command.action == ACTION_WAIT)
        return false;
    mind->refusal =
        is_move(match, command) ? apply(match, command, author) : "A brain may only make moves.";
    if (mind->refusal)
        mind_interrupt(mind);
    return !mind->refusal && game_action(match->world.game, command.action)->free;
}

static bool act(Match *match, Mind *mind, Author author) {
    for (int count = 0; count < MAX_COMMANDS_A_TICK && !world_is_over(&match->world); count++) {
        if (!mind_decide(mind, &match->world))
            return false;
        if (!carry_out(match, mind, author))
            break;
    }
    return true;
}

bool match_tick(Match *match, bool autopilot) {
    if (world_is_over(&match->world))
        return true;
    Seating seating = seating_of(match);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        seating.moves[seat] &= autopilot || seating.brains[seat];
    if (!think(match, &seating))
        return false;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        if (!seating.moves[seat])
            mind_interrupt(&match->minds[seat]);
        else if (!act(match, &match->minds[seat], seating.brains[seat] ? BY_RIVAL : BY_AUTOPILOT))
            return false;
    }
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
