#include "defense/brains/architect/review.h"

#include "defense/brains/architect/guess.h"
#include "defense/brains/architect/salvage.h"

// For one rehearsal. It is reached only on the largest levels.
enum { MOST_NODES = 100000000 };
enum { PIECES_TO_A_NODE = 2 };

bool defense_is_review_due(const DefenseMind *builder, const DefenseState *state) {
    const Review *review = &builder->review;
    int seen = defense_end_of_waves_in_sight(state);
    if (review->is_too_slow || state->siege->endless ||
        abs(seen - review->waves_seen) < PREVIEW_WAVES)
        return false;
    return review->is_stale || !defense_has_seen_only(builder->standard, state);
}

// A command may rebuild the flow fields, and a tick visits every creep and tower.
static void play_move(World *world, Command command, Budget *budget) {
    const DefenseState *state = world->self;
    if (command.action != NO_ACTION && !world_apply(world, command)) {
        budget_spend(budget, size_area(state->layout.size));
        return;
    }
    world_step(world);
    budget_spend(budget,
                 1 + (state->siege->creep_count + state->siege->tower_count) / PIECES_TO_A_NODE);
}

// False if it was cut short.
static bool rehearse(const DefenseMind *builder, const DefenseState *real, Ending *ending,
                     Budget *budget) {
    int64_t limit = budget->spent + MOST_NODES;
    DefenseMind understudy = {builder->plan, builder->purchases, builder->survey};
    understudy.plan.zeal = ending->zeal;
    World guess;
    defense_open_guess(&guess, real, builder->standard);
    const DefenseState *state = guess.self;
    while (!world_is_over(&guess) && !guess.now->stalled && !budget->cancelled &&
           budget->spent < limit)
        play_move(&guess, defense_salvage_or_shop(&understudy, state, budget), budget);
    const Siege *siege = state->siege;
    *ending = (Ending){ending->zeal, siege->lives, siege->waves_called, siege->earned};
    bool is_finished = world_is_over(&guess);
    world_close(&guess);
    return is_finished;
}

// Of two lost games, the one that earned more killed more.
static bool is_better(const Ending *ending, const Ending *rival) {
    return ending->lives > 0 || rival->lives > 0 ? ending->lives > rival->lives
                                                 : ending->earned > rival->earned;
}

void defense_review_plan(DefenseMind *builder, const DefenseState *state, Budget *budget) {
    static const Zeal by_preference[ZEALS] = {ZEAL_USUAL, ZEAL_EAGER, ZEAL_SPARING, ZEAL_NONE};
    Review *review = &builder->review;
    *review = (Review){.waves_seen = defense_end_of_waves_in_sight(state),
                       .is_too_slow = review->is_too_slow};
    const Ending *best = NULL;
    for (int index = 0; index < ZEALS && !review->is_too_slow && !state->siege->endless; index++) {
        Ending *ending = &review->endings[index];
        ending->zeal = by_preference[index];
        review->is_too_slow = !rehearse(builder, state, ending, budget);
        if (review->is_too_slow)
            break;
        review->count++;
        if (!best || is_better(ending, best))
            best = ending;
        if (ending->lives == state->siege->lives)
            break;
    }
    builder->plan.zeal = best ? best->zeal : ZEAL_USUAL;
    builder->outlook = (struct Outlook){0};
}
