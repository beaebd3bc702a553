// A game's history. Moving along it restores a keyframe and replays the journal from there.
#ifndef ENGINE_TIMELINE_H
#define ENGINE_TIMELINE_H

#include "engine/record/keyframes.h"

// As much of a game as a file can hold.
typedef struct {
    Journal journal;
    StateCheck ending;
} Chronicle;

typedef struct {
    World *world;
    int64_t oldest, present, newest; // counts of events; the world is at `present`
    int64_t oldest_tick;
    int64_t preferences; // events before the game proper, which cannot be undone
    Journal journal;
    Bookmark bookmark; // at `present`
    StateCheck ending; // at `newest`, once the world has left it
    Keyframes keyframes;
    // A full journal loses its older half, so memory is bounded. The first time, all that it holds
    // is set aside here, and from then on that is what a file gets.
    Chronicle set_aside;
} Timeline;

// The world must be fresh.
void timeline_open(Timeline *timeline, World *world);
void timeline_close(Timeline *timeline);
// Call after each change to the world. Discards any future that had been rewound.
void timeline_record(Timeline *timeline, Event event);
// Before the first tick: the commands so far are preferences.
void timeline_begin_here(Timeline *timeline);

// Each of these is false if there is nowhere to go. Call match_interrupt after any that is true.
bool timeline_back(Timeline *timeline, int ticks);
bool timeline_forward(Timeline *timeline);
// To just after that tick, and before the commands that follow it; or as near as history goes.
bool timeline_seek(Timeline *timeline, int64_t tick);
// Likewise, to a count of events.
bool timeline_seek_position(Timeline *timeline, int64_t position);
// To just before the player's last command, or the start of the autopilot's last stint; with
// neither, as far back as history goes.
bool timeline_undo(Timeline *timeline);

// It shares the timeline's memory, until the next event.
Chronicle timeline_chronicle(const Timeline *timeline);

static inline int64_t timeline_last_tick(const Timeline *timeline) {
    return timeline->journal.end.tick;
}

// False once the game has outgrown the journal: a file then holds only its first part.
static inline bool timeline_is_whole(const Timeline *timeline) {
    return timeline->journal.start.position == 0;
}

#endif
