#include "cli/sim/schedule.h"

#include <string.h>

#include "engine/lore.h"

bool schedule_is_grading(const Choice *choice) {
    bool has_bot = false;
    for (int index = 0; index < choice->brain_count; index++)
        has_bot |= choice->brains[index]->program != NULL;
    return choice->brain_count > 1 && (choice->has_all_levels || has_bot);
}

static bool names_an_opponent(const LevelSource *source) {
    for (int index = 0; index < source->override_count; index++)
        if (strcmp(source->overrides[index].key, GAME_OPPONENT) == 0)
            return true;
    return false;
}

Schedule schedule_open(Choice *choice, const Options *options) {
    bool is_round_robin =
        choice->game->seating && schedule_is_grading(choice) && !names_an_opponent(choice->sources);
    return (Schedule){options,
                      choice,
                      .entrants = choice->variant_count * choice->brain_count,
                      .is_round_robin = is_round_robin,
                      .rivals = is_round_robin ? choice->brain_count - 1 : 1,
                      .venues = ARENA_ARRAY(&choice->arena, Venue, choice->variant_count)};
}

void schedule_close(Schedule *schedule) {
    for (int variant = 0; variant < schedule->choice->variant_count; variant++)
        level_free(&schedule->venues[variant].level);
}

// Of one level with one seed.
static int64_t count_bouts_a_round(const Schedule *schedule) {
    return (int64_t)schedule->entrants * schedule->rivals;
}

int64_t schedule_count_pairings(const Schedule *schedule) {
    return schedule->choice->level_count * count_bouts_a_round(schedule);
}

Bout schedule_bout(const Schedule *schedule, int64_t task) {
    const Choice *choice = schedule->choice;
    int64_t round = task / count_bouts_a_round(schedule);
    Bout bout = {.level = (int)(round / schedule->options->games),
                 .entrant = (int)(task / schedule->rivals % schedule->entrants),
                 .seed = schedule->options->seed + (uint64_t)(round % schedule->options->games)};
    int brain = bout.entrant % choice->brain_count, other = (int)(task % schedule->rivals);
    other += other >= brain;
    bout.variant = bout.entrant / choice->brain_count;
    bout.rival = bout.entrant - brain + other;
    bout.source = &choice->sources[bout.level * choice->variant_count + bout.variant];
    bout.brain = choice->brains[brain];
    bout.guest = schedule->is_round_robin ? choice->brains[other] : level_source_guest(bout.source);
    bout.pairing =
        bout.level * count_bouts_a_round(schedule) + task % count_bouts_a_round(schedule);
    return bout;
}

const Level *schedule_find_level(Schedule *schedule, const Bout *bout) {
    Venue *venue = &schedule->venues[bout->variant];
    if (venue->source == bout->source &&
        (venue->seed == bout->seed || !level_source_is_random(bout->source)))
        return &venue->level;
    Problems problems;
    level_free(&venue->level);
    bool is_loaded = level_load(&venue->level, bout->source, bout->seed, &problems);
    venue->source = is_loaded ? bout->source : NULL;
    venue->seed = bout->seed;
    return is_loaded ? &venue->level : NULL;
}

bool schedule_has_learner(Schedule *schedule) {
    bool is_used = false;
    for (int64_t pairing = 0;
         lore_learner(schedule->choice->game) && pairing < schedule_count_pairings(schedule);
         pairing++) {
        int64_t round = pairing / count_bouts_a_round(schedule) * schedule->options->games;
        Bout bout = schedule_bout(schedule, round * count_bouts_a_round(schedule) +
                                                pairing % count_bouts_a_round(schedule));
        const Level *level = schedule_find_level(schedule, &bout);
        is_used |= level && lore_is_used(level, bout.brain, bout.guest);
    }
    return is_used;
}
