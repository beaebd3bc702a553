// Recent history, in a ring of fixed size. Going back restores a keyframe and replays from there.
#ifndef ENGINE_TIMELINE_H
#define ENGINE_TIMELINE_H

#include "engine/world.h"

typedef enum { BY_CLOCK, BY_PLAYER, BY_AUTOPILOT, BY_RIVAL } Author;

// A command, or a tick if the command is zeroed.
typedef struct {
    Command command;
    Author author;
} Event;

typedef struct {
    World *world;
    Event *events;
    unsigned char *keyframes;
    int keyframe_count;
    int64_t oldest, present, newest; // counts of events; the world is at `present`
    Arena arena;
} Timeline;

void timeline_open(Timeline *timeline, World *world);
void timeline_close(Timeline *timeline);
// Call after each change to the world. Discards any future that had been rewound.
void timeline_record(Timeline *timeline, Event event);

// Each of these is false if there is nowhere to go.
bool timeline_back(Timeline *timeline, int ticks);
bool timeline_forward(Timeline *timeline);
// To just before the player's last command, or the start of the autopilot's last stint; with
// neither, as far back as history goes.
bool timeline_undo(Timeline *timeline);

#endif
