// What the player holds, and what a frame shows of the search.
#ifndef LAB_VIEW_VIEW_H
#define LAB_VIEW_VIEW_H

#include "engine/scene.h"
#include "lab/brains/mind.h"

// While the pen is down, moving the cursor repeats the last stroke.
typedef struct {
    bool pen_down, erasing;
} LabView;

// What a frame shows of the search.
typedef struct {
    const Lab *lab;
    const LabMind *mind;      // NULL until it has an answer for the world as it stands
    const Pathfinder *finder; // the mind's or the x-ray's; NULL if there is nothing to show yet
    Tile newest;              // in the x-ray, the tile just expanded; otherwise NO_TILE
    OpenList open;            // empty unless the finder is part of the way through
    int ranked;               // so many of those have their place in line on the board
    bool walks;               // the walker is out, or about to step
} LabPicture;

static inline bool lab_shows_route(const LabPicture *picture) {
    return picture->mind && picture->finder && picture->finder->result == SEARCH_FOUND;
}

static inline bool lab_shows_oversight(const LabPicture *picture) {
    return picture->mind && picture->mind->oversight.kind != OVERSIGHT_NONE &&
           lab_shows_route(picture);
}

void lab_open_view(const World *world, View *view);
Point lab_focus(const Scene *scene);

#endif
