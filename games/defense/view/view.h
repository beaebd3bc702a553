// The view keeps a preview of what a tower at the cursor would do. Its field is built again only
// when the cursor or the towers have moved.
#ifndef DEFENSE_VIEW_VIEW_H
#define DEFENSE_VIEW_VIEW_H

#include "defense/brains/mind.h"
#include "defense/rules/commands.h"
#include "defense/view/glyphs.h"
#include "engine/paint.h"
#include "engine/scene.h"

typedef struct {
    Survey survey;
    SiteVerdict verdict;
    int destination;        // of the walkers who matter now
    const FlowField *field; // theirs: with the tower if it may be built, otherwise as it is
    int before, after;      // the route that would change most, in tiles; else the shortest
    uint8_t *marks;         // room for defense_mark_routes

    FlowField *trial;
    struct TrialKey {
        int map_version, destination;
        Tile tile;
    } tried;
} DefenseView;

// A scene, with what its painters all need looked up once.
typedef struct {
    Scene *scene;
    const DefenseState *state;
    const DefenseView *preview;
    const DefenseMind *builder; // NULL unless the brain has something to show
    const Creep *inspected;     // NULL for the first agent, who is whoever builds
    const Tower *tower;         // under a person's cursor, or NULL
} Picture;

void defense_open_view(const World *world, View *view);
// `cursor` may be off the board, for no preview.
const DefenseView *defense_preview(const View *view, const World *world, Point cursor);
const Creep *defense_inspected(const DefenseState *state, const View *view);

static inline bool defense_shows_cut(const DefenseView *preview) {
    return preview->verdict == SITE_SEALS_SPAWN || preview->verdict == SITE_TRAPS_CREEP;
}

static inline const Glyph *look(int index) {
    return &defense_glyphs[index];
}

static inline Point place(const Picture *picture, Tile tile) {
    return point_of(picture->state->layout.size, tile);
}

static inline bool shows(const Picture *picture, Layer layer) {
    return view_shows(picture->scene->view, layer);
}

#endif
