// What the picture is about: the autopilot or a creep, and a tower at the cursor. That tower's
// field is built again only when the cursor or the towers have moved.
#ifndef DEFENSE_VIEW_VIEW_H
#define DEFENSE_VIEW_VIEW_H

#include "defense/brains/mind.h"
#include "defense/brains/remedy.h"
#include "defense/rules/commands.h"
#include "defense/view/glyphs.h"
#include "engine/picture/paint.h"
#include "engine/scene.h"

typedef struct {
    Survey survey;
    SiteVerdict verdict;
    int destination;        // of the walkers who matter now
    const FlowField *field; // theirs: with the tower if it may be built, otherwise as it is
    int before, after;      // the route that would change most, in tiles; else the shortest

    FlowField *trial;
    struct TrialKey {
        int map_version, destination;
        Tile tile;
    } tried;

    int agent, creep_id; // the creep that had this place in the list when the viewer turned to it
    Tile *route;         // room for tracing one
    bool *traced;        // all false between routes

    Remedy remedy; // for the loss that the world had come to at that revision
    uint64_t remedy_revision;
    bool has_remedy;
} DefenseView;

// A scene, with what its painters all need looked up once.
typedef struct {
    Scene *scene;
    const DefenseState *state;
    const DefenseView *preview;
    const DefenseMind *builder; // NULL unless the brain has something to show
    bool is_about_builder;      // in the panel and the x-ray; otherwise they are about `creep`
    Creep creep;                // the one inspected, or else any walker as it leaves the spawn
    const Tower *tower;         // under a person's cursor, or NULL
} Picture;

enum { ANY_WALKER = -1 }; // in place of a creep's id

void defense_open_view(const World *world, View *view);
// All but its `scene`, which is left for whoever may draw on it.
Picture defense_picture(const Scene *scene);
// Where the Next mark is about to be drawn; with none, the newest tower.
Point defense_focus(const Scene *scene);

static inline bool defense_shows_cut(const DefenseView *preview) {
    return preview->verdict == SITE_SEALS_SPAWN || preview->verdict == SITE_TRAPS_CREEP;
}

// The end of its id, which is as much as a tile has room for.
static inline int defense_creep_number(const Creep *creep) {
    return (creep->id + 1) % 100;
}

static inline Text defense_reload_time(TowerKind kind) {
    int ticks = defense_towers[kind].reload_ticks;
    return text_of("%d.%ds", ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
}

static inline Point place(const Picture *picture, Tile tile) {
    return point_of(picture->state->layout.size, tile);
}

static inline bool shows(const Picture *picture, Layer layer) {
    return view_shows(picture->scene->view, layer);
}

#endif
