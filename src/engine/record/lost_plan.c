#include "engine/record/lost_plan.h"

#include "core/clock.h"
#include "engine/record/fingerprint.h"

enum { MOST_SECONDS = 3, EVENTS_A_GLANCE = 256 };

// A stretch of history to think over, up to its end.
typedef struct {
    Bookmark start;
    Random dice;        // the brain's, at the start
    int64_t last_stint; // the position at which it was last interrupted
} Retrace;

// After whatever a person did at that tick.
static Bookmark find_stint(const Journal *journal, int64_t tick) {
    Bookmark here = journal->start, found = here;
    for (Event event; journal_read(journal, &here, &event) && here.tick <= tick;)
        if (event_is_tick(event) || event.author == BY_PLAYER)
            found = here;
    return found;
}

// Just before the autopilot's first move, or else the end.
static Bookmark find_first_move(const Journal *journal) {
    Bookmark here = journal->start, found = here;
    for (Event event; journal_read(journal, &here, &event) && event.author != BY_AUTOPILOT;)
        found = here;
    return found;
}

static bool has_time(void *deadline) {
    return clock_cpu_seconds() < *(const double *)deadline;
}

// The autopilot makes its own moves again, and everyone else's are repeated.
static bool follow(Match *match, const Journal *journal, Retrace retrace) {
    Event event;
    for (Bookmark here = retrace.start; journal_read(journal, &here, &event);) {
        if (event.author != BY_AUTOPILOT && match_repeat(match, event))
            return false;
        if (event.author == BY_AUTOPILOT && event_is_tick(event) && !match_tick(match, true))
            return false;
        if (event.author != BY_AUTOPILOT || here.position == retrace.last_stint)
            match_interrupt(match);
        if (here.position % EVENTS_A_GLANCE == 0 && !has_time(match->context))
            return false;
    }
    return true;
}

// The world leaves the timeline for this, and is put back where the timeline has it.
static bool leads_to_the_present(Match *match, Retrace retrace) {
    Timeline *timeline = match->timeline;
    StateCheck goal = fingerprint_take(&match->world);
    timeline_seek_position(timeline, retrace.start.position);
    Arena scratch = {0};
    unsigned char *state = arena_alloc(&scratch, match->world.state.bytes, 1);
    arena_save(&match->world.state, state);

    Match before = *match;
    double deadline = clock_cpu_seconds() + MOST_SECONDS;
    match->timeline = NULL;
    match->keep_going = has_time;
    match->context = &deadline;
    bool agrees = follow(match, &timeline->journal, retrace) &&
                  fingerprint_take(&match->world).fingerprint == goal.fingerprint;
    match->timeline = timeline;
    match->keep_going = before.keep_going;
    match->context = before.context;

    world_restore(&match->world, state);
    arena_free(&scratch);
    timeline_seek_position(timeline, timeline->newest);
    return agrees;
}

// It takes a new mind, since the one in the seat may have given advice since the file was opened.
static bool think_over(Match *match, Retrace retrace) {
    Mind *mind = &match->minds[0], old = *mind;
    *mind = (Mind){0};
    mind_give_dice(match_seat(match, 0, old.brain), retrace.dice);
    bool agrees = leads_to_the_present(match, retrace) &&
                  mind->random_before.state == old.random_before.state;
    mind_close(agrees ? &old : mind);
    if (!agrees)
        *mind = old;
    match_seat(match, 0, mind->brain);
    return agrees;
}

bool lost_plan_is_due(const Match *match) {
    return match->lost_mind == match->autopilot &&
           match->timeline->present == match->timeline->newest;
}

void lost_plan_recover(Match *match) {
    const Timeline *timeline = match->timeline;
    if (!lost_plan_is_due(match))
        return;
    Stint stint = match->lost_plan;
    match->lost_mind = NULL;
    match->lost_plan = (Stint){0};
    if (match->minds[0].plans.bytes == 0 || !timeline_is_whole(timeline))
        return;
    const Journal *journal = &timeline->journal;
    Bookmark first = find_first_move(journal);
    Bookmark last = stint.brain ? find_stint(journal, stint.tick) : journal->end;
    if (first.position < last.position &&
        think_over(match, (Retrace){first, mind_first_dice(0, match->seed), last.position}))
        return;
    if (stint.brain)
        think_over(match, (Retrace){last, stint.dice, last.position});
}
