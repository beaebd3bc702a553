// How the lab looks, and what its keys do.
#ifndef LAB_VIEW_H
#define LAB_VIEW_H

#include "lab/brains.h"

// While the pen is down, moving the cursor repeats the last stroke.
typedef struct {
    bool down, erasing;
} LabPen;

// What a frame shows of the search.
typedef struct {
    const Lab *lab;
    const LabMind *mind;      // NULL until it has an answer for the world as it stands
    const Pathfinder *finder; // the mind's or the x-ray's; NULL if there is nothing to show yet
    Tile newest;              // in the x-ray, the tile just expanded; otherwise NO_TILE
} LabPicture;

extern const Glyph lab_glyphs[];
extern const Tool lab_tools[];

void lab_open_view(const World *world, View *view);
Command lab_interpret(const World *world, View *view, Input input);
void lab_write_controls(Scene *scene);

void lab_draw(Scene *scene);
Point lab_focus(const World *world, const View *view);
void lab_draw_board(Scene *scene, const LabPicture *picture);
void lab_write_panel(Scene *scene, const LabPicture *picture);

const char *lab_xray(const Scene *scene, Xray *xray);
// The x-ray's search, brought to the step that is shown.
const Pathfinder *lab_xray_finder(const Xray *xray);
void lab_xray_explain(Pen *why, const LabPicture *picture);

// Whether the picture has a route to show.
static inline bool lab_picture_is_solved(const LabPicture *picture) {
    return picture->finder && picture->finder->result == SEARCH_FOUND;
}

// How much dearer than the best a method's route is, in percent; only an optimal
// one has 0. Both must have found a route.
static inline int lab_percent_longer(const LabMind *mind, LabMethod method) {
    Cost best = mind->trials[LAB_DIJKSTRA].cost, extra = mind->trials[method].cost - best;
    int64_t percent = extra > 0 ? (200 * extra + best) / (2 * best) : 0;
    return extra > 0 && percent == 0 ? 1 : (int)percent;
}

#endif
