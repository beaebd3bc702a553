// What a tower at the cursor would do. It lives in the view, and is worked out again only when the
// cursor or the towers have moved.
#ifndef DEFENSE_PREVIEW_H
#define DEFENSE_PREVIEW_H

#include "defense/commands.h"

typedef struct {
    Survey survey;
    SiteVerdict verdict;
    int destination;        // of the walkers who matter now
    const FlowField *field; // theirs: with the tower if it may be built, otherwise as it is
    int before, after;      // the route that would change most, in tiles; else the shortest
    uint8_t *marks;         // room for defense_mark_routes

    FlowField *trial;
    uint64_t revision;
    Point cursor;
    struct TrialKey {
        int map_version, destination;
        Tile tile;
    } tried;
} Preview;

void defense_open_view(const World *world, View *view);
// `cursor` may be off the board, for no preview.
const Preview *defense_preview(const View *view, const World *world, Point cursor);

static inline bool defense_shows_cut(const Preview *preview) {
    return preview->verdict == SITE_SEALS_SPAWN || preview->verdict == SITE_TRAPS_CREEP;
}

#endif
