// Search in space and time: to get past dangers that move, make the turn a third coordinate. A
// node is a tile on a turn, and leads to that tile or one beside it on the next. Waiting is a step
// like any other, so pauses and detours fall out of a plain breadth-first flood.
#ifndef AI_SPACE_TIME_SEARCH_H
#define AI_SPACE_TIME_SEARCH_H

#include "ai/bfs.h"
#include "core/budget.h"

typedef struct {
    // The owner fills these in. The window may be moved before a clear, but not resized.
    const Grid *grid;
    Rect window;
    int horizon; // the last turn; the first is 0
    int margin;  // a node is safe if one could last this many turns from it, up to 255
    Budget *budget;

    int area, node_count;
    bool *forbidden;
    uint8_t *lasts; // turns for which one could keep out of danger, up to the margin
    Bfs flood;      // its order lists the nodes reached, turn by turn
} SpaceTimeSearch;

void space_time_init(SpaceTimeSearch *search, Arena *arena);

// Describe the dangers: clear, forbid, and then measure. Whatever is outside the window or past
// the horizon is ignored, and so is a danger at the start on turn 0, which is too late to avoid.
void space_time_clear(SpaceTimeSearch *search);
void space_time_forbid(SpaceTimeSearch *search, const Point *tiles, int count, int turn);
void space_time_measure(SpaceTimeSearch *search, Point start);

// Then flood, as often as you like. Each expansion returns the earliest node left, or -1 if there
// is none, and bfs_route gives the way to it.
void space_time_begin(SpaceTimeSearch *search, Point start);
int32_t space_time_expand(SpaceTimeSearch *search);

static inline int32_t space_time_node(const SpaceTimeSearch *search, Point at, int turn) {
    Rect window = search->window;
    return turn * search->area + (at.y - window.y) * window.width + at.x - window.x;
}

static inline Point space_time_point(const SpaceTimeSearch *search, int32_t node) {
    Rect window = search->window;
    int inside = node % search->area;
    return (Point){window.x + inside % window.width, window.y + inside / window.width};
}

static inline int space_time_turn(const SpaceTimeSearch *search, int32_t node) {
    return node / search->area;
}

static inline bool space_time_is_safe(const SpaceTimeSearch *search, int32_t node) {
    return search->lasts[node] == search->margin;
}

#endif
