#include "engine/timeline.h"

#include "engine/record/fingerprint.h"

void timeline_open(Timeline *timeline, World *world) {
    *timeline = (Timeline){world};
    keyframes_open(&timeline->keyframes, world);
}

void timeline_close(Timeline *timeline) {
    keyframes_close(&timeline->keyframes);
    journal_free(&timeline->journal);
    journal_free(&timeline->set_aside.journal);
}

void timeline_begin_here(Timeline *timeline) {
    timeline->oldest = timeline->preferences = timeline->present;
}

// Checks thin out as a game goes on, so that they are never the bulk of its file.
static bool is_check_due(int64_t tick) {
    return tick % (tick <= 100 ? 10 : tick <= 10000 ? 100 : 1000) == 0;
}

static void set_aside(Timeline *timeline) {
    journal_free(&timeline->set_aside.journal);
    timeline->set_aside =
        (Chronicle){journal_copy(&timeline->journal), fingerprint_take(timeline->world)};
}

static void make_room(Timeline *timeline) {
    Bookmark start = keyframes_drop_older_half(&timeline->keyframes);
    journal_drop_before(&timeline->journal, start);
    timeline->oldest = start.position;
    timeline->oldest_tick = start.tick;
}

void timeline_record(Timeline *timeline, Event event) {
    Journal *journal = &timeline->journal;
    if (timeline->present < timeline->newest) {
        journal_drop_after(journal, timeline->bookmark);
        keyframes_drop_after(&timeline->keyframes, timeline->present);
    }
    bool was_full = journal_is_full(journal);
    journal_add(journal, event);
    timeline->bookmark = journal->end;
    timeline->newest = ++timeline->present;
    keyframes_pass(&timeline->keyframes, timeline->world, journal->end);
    if (event_is_tick(event) && is_check_due(journal->end.tick) && timeline_is_whole(timeline))
        journal_add_check(journal, fingerprint_take(timeline->world));
    if (was_full)
        make_room(timeline);
    else if (journal_is_full(journal) && timeline_is_whole(timeline))
        set_aside(timeline);
}

// Goes to the earlier of a position and the moment just after a tick.
static bool travel(Timeline *timeline, int64_t position, int64_t tick) {
    Bookmark *here = &timeline->bookmark;
    int64_t before = here->position;
    if (before == timeline->newest)
        timeline->ending = fingerprint_take(timeline->world);
    // One of that very tick may have been taken after its commands.
    const Keyframe *frame = keyframes_find(&timeline->keyframes, position, tick - 1);
    if (position < before || tick <= here->tick || frame->bookmark.position > before) {
        world_restore(timeline->world, frame->state);
        *here = frame->bookmark;
    }
    Event event;
    while (
        (here->position < timeline->oldest || (here->position < position && here->tick < tick)) &&
        journal_read(&timeline->journal, here, &event)) {
        if (event_is_tick(event))
            world_step(timeline->world);
        else
            world_apply(timeline->world, event.command);
        keyframes_pass(&timeline->keyframes, timeline->world, *here);
    }
    timeline->present = here->position;
    return here->position != before;
}

bool timeline_seek(Timeline *timeline, int64_t tick) {
    return travel(timeline, INT64_MAX, tick);
}

bool timeline_seek_position(Timeline *timeline, int64_t position) {
    position = position < timeline->oldest ? timeline->oldest : position;
    return position != timeline->present && travel(timeline, position, INT64_MAX);
}

static bool follows_command(const Timeline *timeline) {
    return timeline->bookmark.ticks_used == 0;
}

// A tick is taken back together with the commands that led up to it, and commands that no tick has
// followed yet count as one.
bool timeline_back(Timeline *timeline, int ticks) {
    return ticks > 0 && timeline->present > timeline->oldest &&
           timeline_seek(timeline, timeline->bookmark.tick - ticks + follows_command(timeline));
}

bool timeline_forward(Timeline *timeline) {
    return timeline->present < timeline->newest &&
           timeline_seek(timeline, timeline->bookmark.tick + 1);
}

bool timeline_undo(Timeline *timeline) {
    int64_t target = 0;
    bool is_in_stint = false;
    Event event;
    for (Bookmark at = timeline->journal.start;
         at.position < timeline->present && journal_read(&timeline->journal, &at, &event);) {
        if (event.author == BY_PLAYER || (event.author == BY_AUTOPILOT && !is_in_stint))
            target = at.position - 1;
        if (event.author != BY_RIVAL)
            is_in_stint = event.author == BY_AUTOPILOT;
    }
    return timeline_seek_position(timeline, target);
}

Chronicle timeline_chronicle(const Timeline *timeline) {
    if (!timeline_is_whole(timeline))
        return timeline->set_aside;
    bool is_at_end = timeline->present == timeline->newest;
    return (Chronicle){timeline->journal,
                       is_at_end ? fingerprint_take(timeline->world) : timeline->ending};
}
