#include "tictactoe/brains/mind.h"

#include <string.h>

#include "tictactoe/brains/learner/learner.h"
#include "tictactoe/brains/master/five.h"
#include "tictactoe/brains/minimax.h"
#include "tictactoe/brains/random.h"
#include "tictactoe/rules/commands.h"

// The most empty tiles with which each method is run to the end, for comparison.
static const int yardstick_tiles[METHOD_COUNT] = {
    [METHOD_MINIMAX] = 9, [METHOD_ALPHABETA] = 12, [METHOD_MASTER] = 12};

static const Method methods[PLAYER_COUNT] = {[PLAYER_MINIMAX] = METHOD_MINIMAX,
                                             [PLAYER_ALPHABETA] = METHOD_ALPHABETA,
                                             [PLAYER_MASTER] = METHOD_MASTER};

static Manner manner_of(Player player, const Marks *marks) {
    if (player == PLAYER_LEARNER)
        return cabinet_suits(marks) ? MANNER_BEADS : MANNER_DIE;
    if (player == PLAYER_RANDOM)
        return MANNER_DIE;
    return habits_guide(player) ? MANNER_HABITS : MANNER_SEARCH;
}

void *tictactoe_open_mind(Mind *mind, const World *world) {
    const TictactoeState *state = world->self;
    TictactoeMind *thought = ARENA_NEW(&mind->scratch, TictactoeMind);
    thought->player = (Player)(mind->brain - world->game->brains);
    thought->manner = manner_of(thought->player, &state->marks);
    if (thought->manner == MANNER_HABITS)
        thought->position = ARENA_NEW(&mind->scratch, Position);
    thought->choice = NO_MOVE;
    return thought;
}

static Question question_of(Method method, Marks marks, uint64_t luck) {
    if (method == METHOD_MASTER)
        return (Question){marks, method, five_suits(&marks) ? FIVE_NODES : MASTER_NODES,
                          .luck = luck};
    return (Question){marks, method, PLAIN_NODES,
                      plain_affordable_depth(marks_empty_count(&marks), PLAIN_NODES), luck};
}

// Sized for the level's first position, since a rewind may go back that far.
static Analysis *open_analysis(Mind *mind, const TictactoeState *state, Method method,
                               bool keep_tree) {
    Question largest = question_of(method, tictactoe_marks_after(state, 0), 0);
    return solver_open(&largest, keep_tree, &mind->scratch);
}

static void compare_methods(Mind *mind, const TictactoeState *state) {
    TictactoeMind *thought = mind->memory;
    const Analysis *own = thought->analysis;
    int empty = marks_empty_count(&state->marks);
    for (Method method = 0; method < METHOD_COUNT; method++) {
        if (empty > yardstick_tiles[method])
            continue;
        const Analysis *counted = own;
        if (method != own->question.method || !value_is_proved(own->value)) {
            Question question = question_of(method, state->marks, own->question.luck);
            question.depth = empty;
            if (!thought->yardstick)
                thought->yardstick = open_analysis(mind, state, METHOD_MASTER, false);
            solver_run(thought->yardstick, &question, &mind->budget);
            counted = thought->yardstick;
        }
        thought->nodes_by[method] = value_is_proved(counted->value) ? counted->nodes : 0;
    }
}

static Move search(Mind *mind, const TictactoeState *state, Random *dice) {
    TictactoeMind *thought = mind->memory;
    Question question = question_of(methods[thought->player], state->marks, random_next(dice) | 1);
    if (!thought->analysis)
        thought->analysis = open_analysis(mind, state, question.method, true);
    solver_run(thought->analysis, &question, &mind->budget);
    mind_count_search(mind, !value_is_proved(thought->analysis->value));
    if (mind->budget.keep_going)
        compare_methods(mind, state);
    return thought->analysis->best;
}

static Move roll_die(Mind *mind, const TictactoeState *state, Random *dice) {
    TictactoeMind *thought = mind->memory;
    thought->roll = random_below(dice, marks_empty_count(&state->marks));
    return (Move)random_empty_tile(&state->marks, thought->roll);
}

static Move follow_habits(Mind *mind, const TictactoeState *state, Random *dice) {
    TictactoeMind *thought = mind->memory;
    position_load(thought->position, &state->marks);
    return habits_choose(thought->player, thought->position, dice, &mind->budget,
                         &thought->checklist);
}

static Move draw_bead(Mind *mind, const TictactoeState *state, Random *dice) {
    TictactoeMind *thought = mind->memory;
    const Cabinet *cabinet = learner_cabinet(mind);
    // Each game shakes the boxes afresh, even one that is restarted on the same seed.
    Random shaken =
        random_seeded(dice->state, cabinet ? (uint64_t)cabinet_count_games(cabinet) : 0);
    thought->box = cabinet_open(cabinet, &state->marks);
    thought->roll = random_below(&shaken, matchbox_total(&thought->box));
    return (Move)matchbox_colour_of(&thought->box, thought->roll);
}

static Move pick(Mind *mind, const TictactoeState *state) {
    static Move (*const ways[MANNER_COUNT])(Mind *, const TictactoeState *,
                                            Random *) = {[MANNER_SEARCH] = search,
                                                         [MANNER_DIE] = roll_die,
                                                         [MANNER_HABITS] = follow_habits,
                                                         [MANNER_BEADS] = draw_bead};
    const TictactoeMind *thought = mind->memory;
    // The dice depend only on the seed and the move number, so thinking twice changes nothing.
    Random dice = random_seeded(mind->random.state, (uint64_t)state->marks.count);
    return ways[thought->manner](mind, state, &dice);
}

Command tictactoe_choose(Mind *mind, const World *world) {
    const TictactoeState *state = world->self;
    TictactoeMind *thought = mind->memory;
    if (world_is_over(world) || state->placed)
        return (Command){0};
    // The same position would get the same answer, as after a change of opponent.
    if (thought->choice == NO_MOVE || !marks_equal(&thought->marks, &state->marks)) {
        thought->marks = state->marks;
        thought->choice = NO_MOVE;
        memset(thought->nodes_by, 0, sizeof thought->nodes_by);
        Move choice = pick(mind, state);
        if (mind->budget.cancelled) // half a search is not worth showing
            return (Command){0};
        thought->choice = choice;
    }
    return (Command){ACTION_PLACE, point_of(state->marks.size, thought->choice)};
}
