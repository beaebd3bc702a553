#include "engine/timeline.h"

// A keyframe is taken every so many events. As many are kept as fit the memory, within limits.
enum {
    EVENTS_A_KEYFRAME = 64,
    KEYFRAME_MEMORY = 2 << 20,
    FEWEST_KEYFRAMES = 16,
    MOST_KEYFRAMES = 512,
};

static int64_t capacity(const Timeline *timeline) {
    return (int64_t)timeline->keyframe_count * EVENTS_A_KEYFRAME;
}

static Event *event_at(const Timeline *timeline, int64_t position) {
    return &timeline->events[position % capacity(timeline)];
}

static unsigned char *keyframe_before(const Timeline *timeline, int64_t position) {
    int64_t slot = position / EVENTS_A_KEYFRAME % timeline->keyframe_count;
    return timeline->keyframes + (size_t)slot * timeline->world->state.bytes;
}

static bool is_tick(const Event *event) {
    return event->command.action == NO_ACTION;
}

void timeline_open(Timeline *timeline, World *world) {
    int count = (int)(KEYFRAME_MEMORY / world->state.bytes);
    *timeline =
        (Timeline){world, .keyframe_count = clamp_int(count, FEWEST_KEYFRAMES, MOST_KEYFRAMES)};
    timeline->events = ARENA_ARRAY(&timeline->arena, Event, capacity(timeline));
    timeline->keyframes =
        arena_alloc(&timeline->arena, (size_t)timeline->keyframe_count, world->state.bytes);
    arena_save(&world->state, timeline->keyframes);
}

void timeline_close(Timeline *timeline) {
    arena_free(&timeline->arena);
}

void timeline_record(Timeline *timeline, Event event) {
    *event_at(timeline, timeline->present) = event;
    timeline->newest = ++timeline->present;
    if (timeline->present % EVENTS_A_KEYFRAME != 0)
        return;
    arena_save(&timeline->world->state, keyframe_before(timeline, timeline->present));
    int64_t overwritten_up_to = timeline->present - capacity(timeline) + EVENTS_A_KEYFRAME;
    if (timeline->oldest < overwritten_up_to)
        timeline->oldest = overwritten_up_to;
}

// Returns whether the event was a tick.
static bool replay_event(Timeline *timeline) {
    const Event *event = event_at(timeline, timeline->present++);
    if (is_tick(event))
        world_step(timeline->world);
    else
        world_apply(timeline->world, event->command);
    return is_tick(event);
}

static bool go_back_to(Timeline *timeline, int64_t position) {
    if (position == timeline->present)
        return false;
    world_restore(timeline->world, keyframe_before(timeline, position));
    timeline->present = position - position % EVENTS_A_KEYFRAME;
    while (timeline->present < position)
        replay_event(timeline);
    return true;
}

// A tick is taken back together with the commands that led up to it.
bool timeline_back(Timeline *timeline, int ticks) {
    int64_t position = timeline->present;
    while (position > timeline->oldest && ticks > 0) {
        position--;
        ticks -= position == timeline->oldest || is_tick(event_at(timeline, position - 1));
    }
    return go_back_to(timeline, position);
}

bool timeline_forward(Timeline *timeline) {
    if (timeline->present == timeline->newest)
        return false;
    while (timeline->present < timeline->newest && !replay_event(timeline)) {
    }
    return true;
}

static Author author_before(const Timeline *timeline, int64_t position) {
    return event_at(timeline, position - 1)->author;
}

bool timeline_undo(Timeline *timeline) {
    int64_t position = timeline->present;
    while (position > timeline->oldest && (author_before(timeline, position) == BY_CLOCK ||
                                           author_before(timeline, position) == BY_RIVAL))
        position--;
    if (position == timeline->oldest)
        return go_back_to(timeline, position);
    if (author_before(timeline, position) == BY_PLAYER)
        return go_back_to(timeline, position - 1);

    int64_t stint = position;
    for (; position > timeline->oldest; position--) {
        Author author = author_before(timeline, position);
        if (author == BY_AUTOPILOT)
            stint = position - 1;
        else if (author != BY_RIVAL)
            break;
    }
    return go_back_to(timeline, stint);
}
