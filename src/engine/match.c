#include "engine/match.h"

#include <string.h>

// Stops a brain that would go on giving free commands for ever.
enum { MAX_COMMANDS_A_TICK = 10000 };
enum { TICKS_A_TILE_TO_RECOVER = 4 };

void match_open(Match *match, const Level *level, const Brain *autopilot, uint64_t seed) {
    *match = (Match){.seed = seed};
    world_open(&match->world, level, seed);
    match_set_brain(match, autopilot);
}

static const char *result_for(const Match *match, int seat) {
    static const char *const names[] = {[OUTCOME_PLAYING] = "timeout",
                                        [OUTCOME_WON] = "won",
                                        [OUTCOME_LOST] = "lost",
                                        [OUTCOME_DRAW] = "draw"};
    return match_forfeiter(match) == &match->minds[seat]
               ? "forfeit"
               : names[outcome_for_seat(match_outcome(match), seat)];
}

void match_dismiss_bots(Match *match) {
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (match->minds[seat].bot)
            bot_dismiss(match->minds[seat].bot, &match->world, result_for(match, seat));
}

void match_close(Match *match) {
    match_dismiss_bots(match);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        mind_close(&match->minds[seat]);
    world_close(&match->world);
}

Mind *match_seat(Match *match, int seat, const Brain *brain) {
    Mind *mind = &match->minds[seat];
    if (mind->brain != brain) {
        mind_close(mind);
        mind_open(mind, brain, seat, &match->world, match->seed);
    }
    mind->learning = match->learning;
    mind->budget.keep_going = match->keep_going;
    mind->budget.context = match->context;
    return mind;
}

void match_set_brain(Match *match, const Brain *autopilot) {
    match->autopilot = autopilot;
    match_seat(match, 0, autopilot);
}

void match_lend(Match *match, const Learning *learning) {
    match->learning = learning;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        match->minds[seat].learning = learning;
}

void match_interrupt(Match *match) {
    match->interrupted_at = match->world.now->tick;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        mind_interrupt(&match->minds[seat]);
        if (match->minds[seat].bot)
            match->minds[seat].bot->cause[0] = '\0';
    }
}

static Seating seating_of(const Match *match) {
    const World *world = &match->world;
    bool asks = world->game->seating && !world_is_over(world);
    Seating seating = asks ? world->game->seating(world) : (Seating){.moves = {true}};
    seating.brains[1] = match->guest ? match->guest : seating.brains[1];
    return seating;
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

static void record(Match *match, Event event) {
    match->lost_plan = (Stint){0};
    if (event.author == BY_AUTOPILOT)
        match->lost_mind = NULL;
    if (match->timeline)
        timeline_record(match->timeline, event);
}

static const char *apply_event(Match *match, Event event) {
    const char *refusal = world_apply(&match->world, event.command);
    if (!refusal)
        record(match, event);
    return refusal;
}

static const char *apply(Match *match, Command command, Author author) {
    bool by_bot = author != BY_PLAYER && match->minds[command.seat].bot;
    return apply_event(match, (Event){command, author, by_bot});
}

static bool is_move(const Match *match, Command command) {
    const Action *action = game_action(match->world.game, command.action);
    return action && action->kind == ACTION_MOVE;
}

static bool changes_opponent(const Match *match, Command command) {
    const Action *action = game_action(match->world.game, command.action);
    return action && action->name && strcmp(action->name, GAME_OPPONENT) == 0;
}

const char *match_command(Match *match, Command command) {
    if (command.action == NO_ACTION)
        return NULL;
    Seating seating = seating_of(match);
    if (!awaits_person(&seating, command.seat))
        command.seat = match_persons_seat(match);
    if (!awaits_person(&seating, command.seat) && is_move(match, command))
        return "It is not your turn.";
    if (match->guest && changes_opponent(match, command))
        return "Your opponent is the bot that the command line named.";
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
    record(match, (Event){.author = author});
}

const char *match_repeat(Match *match, Event event) {
    if (!event_is_tick(event))
        return apply_event(match, event);
    step(match, event.author);
    return NULL;
}

void match_end_turn(Match *match) {
    match_interrupt(match);
    step(match, BY_CLOCK);
}

static bool think(Match *match, const Seating *seating) {
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const Brain *brain = seating->brains[seat] ? seating->brains[seat] : match->autopilot;
        if (seating->moves[seat] && !mind_decide(match_seat(match, seat, brain), &match->world))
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
    const Game *game = match->world.game;
    bool waits = command.action == NO_ACTION || command.action == ACTION_WAIT;
    if (waits)
        mind_hear_verdict(mind, game->must_move && mind->bot ? "There is no passing in this game."
                                                             : NULL);
    else
        mind_hear_verdict(mind, is_move(match, command) ? apply(match, command, author)
                                                        : "A brain may only make moves.");
    if (match->overhear && author == BY_AUTOPILOT)
        match->overhear(match->listener, waits || mind->refusal ? command_wait(1) : command);
    return !waits && !mind->refusal && game_action(game, command.action)->free;
}

static bool act(Match *match, Mind *mind, Author author) {
    for (int count = 0; count < MAX_COMMANDS_A_TICK && !world_is_over(&match->world); count++) {
        if (!mind_decide(mind, &match->world))
            return false;
        if (mind_has_forfeited(mind) || !carry_out(match, mind, author))
            return true;
    }
    if (mind->bot && !world_is_over(&match->world))
        bot_forfeit(mind->bot, "gave %d commands without letting a tick pass", MAX_COMMANDS_A_TICK);
    return true;
}

static bool has_forfeit(const Match *match, const Seating *seating) {
    const Mind *forfeiter = match_forfeiter(match);
    return forfeiter && seating->moves[forfeiter->seat];
}

bool match_tick(Match *match, bool autopilot) {
    if (world_is_over(&match->world))
        return true;
    Seating seating = seating_of(match);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        seating.moves[seat] &= autopilot || seating.brains[seat];
    if (!think(match, &seating))
        return false;
    for (int seat = 0; seat < MOST_SEATS && !has_forfeit(match, &seating); seat++) {
        if (!seating.moves[seat])
            mind_interrupt(&match->minds[seat]);
        else if (!act(match, &match->minds[seat], seating.brains[seat] ? BY_RIVAL : BY_AUTOPILOT))
            return false;
    }
    if (!has_forfeit(match, &seating))
        step(match, autopilot ? BY_AUTOPILOT : BY_CLOCK);
    return true;
}

const Mind *match_forfeiter(const Match *match) {
    for (int seat = 0; seat < MOST_SEATS && !world_is_over(&match->world); seat++)
        if (mind_has_forfeited(&match->minds[seat]))
            return &match->minds[seat];
    return NULL;
}

Outcome match_outcome(const Match *match) {
    const Mind *forfeiter = match_forfeiter(match);
    return !forfeiter             ? match->world.now->outcome
           : forfeiter->seat == 0 ? OUTCOME_LOST
                                  : OUTCOME_WON;
}

bool match_is_over(const Match *match) {
    return world_is_over(&match->world) || mind_has_forfeited(&match->minds[1]);
}

// A sandbox's rules never call a stall, since its own brains always come to an end.
static bool has_bot_outstayed(const Match *match) {
    const World *world = &match->world;
    return match->minds[0].bot && world->game->sandbox &&
           world->now->tick - match->interrupted_at >=
               (int64_t)TICKS_A_TILE_TO_RECOVER * size_area(world->level->size);
}

bool match_is_finished(const Match *match) {
    const Moment *now = match->world.now;
    return match_outcome(match) != OUTCOME_PLAYING || has_bot_outstayed(match) ||
           (now->stalled && now->tick >= match->excused_until);
}

bool match_advance(Match *match, int64_t last_tick) {
    return !match_is_finished(match) && match->world.now->tick < last_tick &&
           match_tick(match, true);
}

void match_run(Match *match, int64_t last_tick) {
    while (match_advance(match, last_tick)) {
    }
}

const char *match_result(const Match *match) {
    return result_for(match, 0);
}
