#include "cli/appraisal.h"

#include <inttypes.h>

#include "cli/heartbeat.h"
#include "cli/result.h"

enum { MOST_COMMANDS_IN_WORDS = 60 };

static bool is_won(const Attempt *attempt) {
    return match_outcome(&attempt->match) == OUTCOME_WON;
}

static void discard(Attempt *attempt) {
    if (!attempt)
        return;
    match_close(&attempt->match);
    solution_free(&attempt->solution);
    free(attempt);
}

static Attempt *play(const Appraisal *appraisal, const Brain *brain, uint64_t seed) {
    Attempt *attempt = calloc(1, sizeof *attempt);
    if (!attempt)
        exit(usage_error("out of memory"));
    Match *match = &attempt->match;
    match_open(match, appraisal->level, brain, seed);
    match->guest = level_source_guest(&appraisal->options->source);
    solution_follow(&attempt->solution, match);
    heartbeat_run_match(match, appraisal->options->max_ticks, "valid; trying it");
    heartbeat_clear();
    match_dismiss_bots(match);
    const Game *game = match->world.game;
    const Mind *mind = &match->minds[0];
    attempt->post_mortem.progress = match->world.now->score;
    if (!is_won(attempt) && game->post_mortem)
        game->post_mortem(&match->world, mind->bot ? mind->understudy : mind,
                          &attempt->post_mortem);
    return attempt;
}

static void keep_better(Appraisal *appraisal, Attempt *attempt) {
    Attempt *best = appraisal->best;
    bool is_better =
        !best || (!is_won(best) &&
                  (is_won(attempt) || attempt->post_mortem.progress > best->post_mortem.progress));
    appraisal->best = is_better ? attempt : best;
    discard(is_better ? best : attempt);
}

void appraisal_run(Appraisal *appraisal, void (*tell_first)(const Match *match)) {
    const Options *options = appraisal->options;
    World opening;
    world_open(&opening, appraisal->level, options->seed);
    appraisal->unneeded = solution_list_supplies(&opening);
    for (int brain = 0; brain < appraisal->brain_count; brain++) {
        for (int64_t game = 0; game < options->games; game++) {
            Attempt *attempt =
                play(appraisal, appraisal->brains[brain], options->seed + (uint64_t)game);
            if (tell_first && !appraisal->best)
                tell_first(&attempt->match);
            if (is_won(attempt))
                solution_strike_out(&attempt->solution, &opening, &appraisal->unneeded);
            appraisal->wins[brain] += is_won(attempt);
            keep_better(appraisal, attempt);
        }
    }
    world_close(&opening);
}

void appraisal_close(Appraisal *appraisal) {
    discard(appraisal->best);
}

static bool has_many_games(const Appraisal *appraisal) {
    return appraisal->brain_count > 1 || appraisal->options->games > 1;
}

static void print_heading(const Appraisal *appraisal, const char *heading) {
    const Match *match = &appraisal->best->match;
    printf("  %s", heading);
    if (has_many_games(appraisal))
        printf(" (%s, seed %" PRIu64 ")", match->autopilot->name, match->seed);
    putchar(':');
}

static CommandText name_step(const Appraisal *appraisal, int step) {
    return command_print(appraisal->level->game->actions, appraisal->best->solution.commands[step]);
}

static void print_win(const Appraisal *appraisal) {
    int count = appraisal->best->solution.count, shown = min_int(count, MOST_COMMANDS_IN_WORDS);
    print_heading(appraisal, "solution");
    for (int step = 0; step < shown; step++)
        printf("%s %s", step ? ";" : "", name_step(appraisal, step).text);
    if (shown < count)
        printf("; and %d more, which --json lists", count - shown);
    const Supplies *unneeded = &appraisal->unneeded;
    for (int index = 0; index < unneeded->count; index++)
        printf("%s %s", index ? "," : "\n  never needed:", unneeded->names[index]);
    putchar('\n');
}

static void print_loss(const Appraisal *appraisal) {
    const PostMortem *found = &appraisal->best->post_mortem;
    const Mind *mind = &appraisal->best->match.minds[0];
    if (found->account[0]) {
        print_heading(appraisal, "best attempt");
        printf(" %s", found->account);
        if (found->place)
            printf("; %s at %d,%d", found->place, found->at.x, found->at.y);
        putchar('\n');
    }
    if (mind->searches_cut_short > 0)
        printf("  budget: ran out in %d of %d search%s\n", mind->searches_cut_short, mind->searches,
               mind->searches == 1 ? "" : "es");
    else if (mind->searches > 0)
        puts("  budget: did not run out");
}

void appraisal_print(const Appraisal *appraisal) {
    for (int index = 0; has_many_games(appraisal) && index < appraisal->brain_count; index++)
        printf("  %s won %" PRId64 " of %" PRId64 "\n", appraisal->brains[index]->name,
               appraisal->wins[index], appraisal->options->games);
    if (is_won(appraisal->best))
        print_win(appraisal);
    else
        print_loss(appraisal);
}

static void write_win(const Appraisal *appraisal, Json *json) {
    json_begin_array(json, "never_needed");
    for (int index = 0; index < appraisal->unneeded.count; index++)
        json_text(json, NULL, appraisal->unneeded.names[index]);
    json_end_array(json);
    json_begin_array(json, "solution");
    for (int step = 0; step < appraisal->best->solution.count; step++)
        json_text(json, NULL, name_step(appraisal, step).text);
    json_end_array(json);
}

static void write_loss(const Attempt *attempt, Json *json) {
    const PostMortem *found = &attempt->post_mortem;
    if (found->account[0])
        json_text(json, "how_far", found->account);
    if (found->place)
        json_point(json, "where", found->at);
    const Mind *mind = &attempt->match.minds[0];
    if (mind->searches > 0)
        json_bool(json, "budget_ran_out", mind->searches_cut_short > 0);
}

void appraisal_write_json(const Appraisal *appraisal, Json *json) {
    const Match *match = &appraisal->best->match;
    json_text(json, "game", match->world.game->name);
    json_begin_array(json, "brains");
    for (int index = 0; index < appraisal->brain_count; index++) {
        json_begin_object(json, NULL);
        json_text(json, "brain", appraisal->brains[index]->name);
        json_integer(json, "games", appraisal->options->games);
        json_integer(json, "won", appraisal->wins[index]);
        json_end_object(json);
    }
    json_end_array(json);
    json_text(json, "brain", match->autopilot->name);
    json_integer(json, "seed", (int64_t)match->seed);
    result_write_json(match, json);
    if (is_won(appraisal->best))
        write_win(appraisal, json);
    else
        write_loss(appraisal->best, json);
}
