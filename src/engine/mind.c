#include "engine/mind.h"

#include <assert.h>

enum { BRAIN_STREAM = 3, DEFAULT_STRIDE = 1000, MOST_REFUSALS = 100 };

Random mind_first_dice(int seat, uint64_t seed) {
    return random_seeded(seat ? ~seed : seed, BRAIN_STREAM);
}

static void open_own(Mind *mind, const Brain *brain, int seat, const World *world, uint64_t seed) {
    *mind = (Mind){brain, seat, .random = mind_first_dice(seat, seed), .interrupted = true};
    mind->random_before = mind->random;
    mind->memory = brain->program ? NULL : world->game->open_mind(mind, world);
    mind->plans_before = arena_alloc(&mind->scratch, mind->plans.bytes, 1);
}

void mind_open(Mind *mind, const Brain *brain, int seat, const World *world, uint64_t seed) {
    open_own(mind, brain, seat, world, seed);
    if (!brain->program)
        return;
    mind->bot = ARENA_NEW(&mind->scratch, Bot);
    *mind->bot = (Bot){brain->program, seat};
    mind->understudy = ARENA_NEW(&mind->scratch, Mind);
    open_own(mind->understudy, world->game->brains, seat, world, seed);
}

void mind_close(Mind *mind) {
    if (mind->bot) {
        bot_dismiss(mind->bot, NULL, NULL);
        arena_free(&mind->understudy->plans);
        arena_free(&mind->understudy->scratch);
    }
    arena_free(&mind->plans);
    arena_free(&mind->scratch);
    *mind = (Mind){0};
}

// The game's dice are taken off the table meanwhile, so that no brain can read them.
static Command choose_blind(Mind *mind, const World *world) {
    Random dice = world->now->random;
    world->now->random = (Random){0};
    mind->thinking = true;
    Command choice =
        mind->bot ? bot_ask(mind->bot, world, &mind->budget) : mind->brain->choose(mind, world);
    mind->thinking = false;
    world->now->random = dice;
    return choice;
}

bool mind_decide(Mind *mind, const World *world) {
    if (mind->decided)
        return true;
    size_t plan_bytes = mind->plans.bytes;
    if (mind->budget.keep_going)
        arena_save(&mind->plans, mind->plans_before);
    mind->budget.cancelled = false;
    budget_begin(&mind->budget, BUDGET_UNLIMITED, DEFAULT_STRIDE);
    mind->intent = choose_blind(mind, world);
    assert(mind->plans.bytes == plan_bytes);

    if (mind->budget.cancelled) {
        arena_restore(&mind->plans, mind->plans_before);
        mind->random = mind->random_before;
        return false;
    }
    if (mind->budget.limit != BUDGET_UNLIMITED)
        mind_count_search(mind, budget_exhausted(&mind->budget));
    if (mind->interrupted)
        mind->stint = (Stint){mind->brain, world->now->tick, mind->random_before};
    mind->interrupted = false;
    mind->decided = true;
    return true;
}

Command mind_commit(Mind *mind) {
    mind->random_before = mind->random;
    mind->decided = mind->intent.action == ACTION_WAIT && mind->intent.value > 1;
    if (!mind->decided)
        return mind->intent;
    mind->intent.value--;
    return command_wait(1);
}

void mind_hear_verdict(Mind *mind, const char *refusal) {
    mind->refusal = refusal;
    mind->refusals = refusal ? mind->refusals + 1 : 0;
    if (refusal)
        mind_interrupt(mind);
    if (!mind->bot)
        return;
    mind->bot->refusal = refusal;
    if (mind->refusals % MOST_REFUSALS == 0 && refusal)
        bot_forfeit(mind->bot, "was refused %d times running: %s", MOST_REFUSALS, refusal);
}

void mind_interrupt(Mind *mind) {
    mind->random = mind->random_before;
    mind->interrupted = true;
    mind->decided = false;
}

void mind_give_dice(Mind *mind, Random dice) {
    mind->random_before = dice;
    mind_interrupt(mind);
}

Command mind_do_nothing(Mind *mind, const World *world) {
    (void)mind;
    (void)world;
    return (Command){0};
}
