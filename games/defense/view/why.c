#include "defense/view/why.h"

static const char *const tower_jobs[TOWER_KINDS] = {
    "cheap wall", "far, pierces, ground only", "splash, ground only", "slows a group", "air only",
};

static void explain_tower(Pen *pen, const Tower *tower) {
    const TowerStats *stats = &defense_towers[tower->kind];
    pen_print(pen, STYLE_BOLD, "Rank %d %s", tower->rank + 1, defense_tower_names[tower->kind]);
    if (tower->sale_ticks > 0) {
        pen_print(pen, INK_PLAIN, ": being sold, which takes %d seconds during a wave.",
                  SALE_TICKS / TICKS_PER_SECOND);
        return;
    }
    int next = min_int(tower->rank + 1, TOWER_RANKS - 1);
    bool chills = stats->chill_percent[0] > 0;
    const int *figures = chills ? stats->chill_percent : stats->damage;
    const char *unit = chills ? "%" : "";
    pen_print(pen, INK_PLAIN, ": %s %d%s", chills ? "slows" : "damage", figures[tower->rank], unit);
    if (next > tower->rank)
        pen_print(pen, INK_GREEN, " (%d%s if upgraded)", figures[next], unit);
    pen_print(pen, INK_PLAIN, " every %d.%ds at the %s creep",
              stats->reload_ticks / TICKS_PER_SECOND, stats->reload_ticks % TICKS_PER_SECOND,
              defense_aim_names[tower->aim]);
}

static void explain_site(const Picture *picture) {
    Pen *pen = &picture->scene->why;
    const DefenseView *preview = picture->preview;
    int kind = picture->scene->view->tool;
    if (preview->verdict != SITE_FREE) {
        pen_print(pen, defense_shows_cut(preview) ? INK_RED : INK_PLAIN, "%s",
                  defense_site_refusals[preview->verdict]);
        return;
    }
    if (preview->after == preview->before)
        pen_print(pen, INK_PLAIN, "Route stays %d", preview->before);
    else
        pen_print(pen, INK_GREEN | STYLE_BOLD, "Route %d → %d", preview->before, preview->after);
    int reload = defense_towers[kind].reload_ticks;
    pen_print(pen, INK_PLAIN, " with this %s: %s, damage %d every %d.%ds.",
              defense_tower_names[kind], tower_jobs[kind], defense_towers[kind].damage[0],
              reload / TICKS_PER_SECOND, reload % TICKS_PER_SECOND);
}

static void explain_creep(const Picture *picture) {
    static const char *const reasons[GAITS] = {"the shortest way", "the way with least fire",
                                               "over the maze"};
    const Creep *creep = picture->inspected;
    Direction direction =
        flow_field_direction(defense_field_of(picture->state, creep), creep->tile);
    Pen *pen = &picture->scene->why;
    pen_print(pen, INK_PLAIN, "Creep %d (%s, health %d", creep->id + 1,
              defense_creep_names[creep->kind], creep->health);
    if (creep->chill_percent > 0)
        pen_print(pen, INK_SKY, ", slowed");
    pen_print(pen, INK_PLAIN, ") goes %s, %s.", paint_arrow_text(direction),
              reasons[defense_gait(creep)]);
}

static void name_purchase(Pen *pen, const Picture *picture) {
    Offer offer = picture->builder->wanted;
    Point at = point_of(picture->state->layout.size, offer.tile);
    static const char *const forms[DEALS] = {"one more ", "a new ", "a better ", "a "};
    pen_print(pen, STYLE_BOLD, "%s%s at %d,%d", forms[offer.deal], defense_tower_names[offer.kind],
              at.x, at.y);
}

static void give_reason(Pen *pen, const Picture *picture) {
    const DefenseMind *builder = picture->builder;
    if (builder->wanted.deal == DEAL_WALL) {
        pen_print(pen, INK_PLAIN, ": a wall, to lengthen the route.");
        return;
    }
    // The worst-covered wave that such a tower can hit.
    const Threat *worst = NULL;
    for (int index = 0; index < builder->purchases.threats.count; index++) {
        const Threat *threat = &builder->purchases.threats.waves[index];
        CreepKind kind = defense_wave(&picture->state->layout, threat->wave).kind;
        if (defense_damage(builder->wanted.kind, 0, kind) > 0 &&
            (!worst || threat->cover_percent < worst->cover_percent))
            worst = threat;
    }
    if (worst)
        pen_print(pen, INK_PLAIN, ": wave %d (%s) is least covered.", worst->wave + 1,
                  defense_creep_names[defense_wave(&picture->state->layout, worst->wave).kind]);
}

static void explain_brain(const Picture *picture) {
    // What the autopilot does, and the same as advice to a person.
    static const char *const openings[][2] = {
        [MOTIVE_NONE] = {"Nothing more is worth buying.", "Hint: nothing more is worth buying."},
        [MOTIVE_PLANNING] = {"Searching for the maze that keeps creeps longest under fire.",
                             "Searching for a maze to suggest."},
        [MOTIVE_BUYING] = {"Buys ", "Hint: buy "},
        [MOTIVE_SAVING] = {"Saves for ", "Hint: save for "},
        [MOTIVE_BLOCKED] = {"Waits for creeps to pass, to build ",
                            "Hint: let the creeps pass, then build "},
        [MOTIVE_SWAPPING] = {"Sells an arrow tower, to make way for ",
                             "Hint: sell this arrow tower, to make way for "},
        [MOTIVE_CLEARING] = {"Sells what is in the way of ", "Hint: sell what is in the way of "},
        [MOTIVE_CALLING] =
            {"Calls the next wave: with the board clear, waiting would earn nothing.",
             "Hint: press g. With the board clear, waiting would earn nothing."},
    };
    Pen *pen = &picture->scene->why;
    if (!picture->builder) {
        pen_print(pen, INK_PLAIN,
                  "Nothing is being built. Creeps follow the flow field to a goal.");
        return;
    }
    Motive motive = picture->builder->motive;
    pen_print(pen, INK_PLAIN, "%s", openings[motive][!picture->scene->autopilot]);
    if (motive == MOTIVE_NONE || motive == MOTIVE_PLANNING || motive == MOTIVE_CALLING)
        return;
    name_purchase(pen, picture);
    if (motive == MOTIVE_BUYING || motive == MOTIVE_SAVING)
        give_reason(pen, picture);
    else
        pen_print(pen, INK_PLAIN, ".");
}

void defense_write_why(const Picture *picture) {
    Scene *scene = picture->scene;
    if (world_is_over(scene->world))
        pen_print(&scene->why, INK_PLAIN, "%s", scene->verdict);
    else if (picture->inspected)
        explain_creep(picture);
    else if (scene->autopilot || scene->view->hint)
        explain_brain(picture);
    else if (picture->tower)
        explain_tower(&scene->why, picture->tower);
    else
        explain_site(picture);
}
