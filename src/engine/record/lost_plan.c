#include "engine/record/lost_plan.h"

#include "core/clock.h"
#include "engine/record/fingerprint.h"

enum { MOST_SECONDS = 3, TICKS_A_GLANCE = 256 };

// After whatever a person did at that tick.
static int64_t find_start(const Journal *journal, int64_t tick) {
    Bookmark here = journal->start;
    int64_t position = here.position;
    for (Event event; journal_read(journal, &here, &event) && here.tick <= tick;)
        if (event_is_tick(event) || event.author == BY_PLAYER)
            position = here.position;
    return position;
}

static bool has_time(void *deadline) {
    return clock_cpu_seconds() < *(const double *)deadline;
}

static void play_until(Match *match, int64_t last_tick) {
    double deadline = clock_cpu_seconds() + MOST_SECONDS;
    match->timeline = NULL;
    match->keep_going = has_time;
    match->context = &deadline;
    const Moment *now = match->world.now;
    while (now->tick < last_tick && !match_is_over(match) && match_tick(match, true) &&
           (now->tick % TICKS_A_GLANCE != 0 || has_time(&deadline))) {
    }
    match->context = NULL;
}

// The world leaves the timeline for this, and is put back where the timeline has it.
static bool leads_to(Match *match, StateCheck goal) {
    Match before = *match;
    Arena scratch = {0};
    unsigned char *state = arena_alloc(&scratch, match->world.state.bytes, 1);
    arena_save(&match->world.state, state);
    play_until(match, goal.tick);
    bool agrees = fingerprint_take(&match->world).fingerprint == goal.fingerprint;
    match->timeline = before.timeline;
    match->keep_going = before.keep_going;
    match->context = before.context;
    world_restore(&match->world, state);
    arena_free(&scratch);
    return agrees;
}

void lost_plan_recover(Match *match) {
    Timeline *timeline = match->timeline;
    Stint stint = match->lost_plan;
    if (stint.brain != match->autopilot || timeline->present != timeline->newest)
        return;
    match->lost_plan = (Stint){0};
    Mind *mind = &match->minds[0];
    Random dice = mind->random_before;
    StateCheck goal = fingerprint_take(&match->world);
    timeline_seek_position(timeline, find_start(&timeline->journal, stint.tick));
    mind_give_dice(mind, stint.dice);
    if (!leads_to(match, goal))
        mind_give_dice(mind, dice);
    timeline_seek_position(timeline, timeline->newest);
}
