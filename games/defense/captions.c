// The lines above and below the board.
#include <inttypes.h>

#include "defense/picture.h"

static const char *const tower_jobs[TOWER_KINDS] = {
    "cheap wall", "far, pierces, ground only", "splash, ground only", "slows a group", "air only",
};

// As fully as there is room for: "10 fast, 24 swarm", or else "fast, swarm", or else their glyphs.
static void write_next_waves(Pen *pen, const Defense *defense) {
    Wave waves[PREVIEW_WAVES];
    char counted[80] = "";
    int count = 0, next = defense->siege->waves_called;
    for (; count < PREVIEW_WAVES && defense_has_wave(defense, next + count); count++) {
        waves[count] = defense_wave(&defense->layout, next + count);
        text_append(counted, sizeof counted, "%s %d %s", count > 0 ? "," : "", waves[count].count,
                    defense_creep_names[waves[count].kind]);
    }
    pen_print(pen, INK_DIM, "  %s", count > 0 ? "next" : "");
    if (text_width(counted) <= pen_columns_left(pen)) {
        pen_print(pen, INK_PLAIN, "%s", counted);
        return;
    }
    for (int index = 0; index < count; index++) {
        const char *name = defense_creep_names[waves[index].kind];
        pen_print(pen, INK_PLAIN, index > 0 ? ", " : " ");
        if (text_width(name) + 3 * (count - 1 - index) <= pen_columns_left(pen))
            pen_print(pen, INK_PLAIN, "%s", name);
        else
            pen_glyph(pen, &defense_glyphs[LOOK_CREEP + waves[index].kind]);
    }
}

static void write_status(Pen *pen, const Defense *defense) {
    const Siege *siege = defense->siege;
    pen_print(pen, INK_GOLD | STYLE_BOLD, "%" PRId64 "g", siege->gold);
    pen_print(pen, siege->lives > 5 ? INK_PLAIN : INK_RED | STYLE_BOLD, "  %d %s", siege->lives,
              siege->lives == 1 ? "life" : "lives");
    pen_print(pen, INK_PLAIN, "  wave %d", siege->waves_called);
    if (!siege->endless)
        pen_print(pen, INK_DIM, "/%d", max_int(defense->layout.wave_count, siege->waves_called));
    write_next_waves(pen, defense);
}

static void write_tools(const Picture *picture) {
    const Defense *defense = picture->defense;
    Scene *scene = picture->scene;
    for (int kind = 0; kind < TOWER_KINDS; kind++) {
        int price = defense_towers[kind].price[0];
        if (defense->layout.for_sale[kind])
            paint_tool(&scene->tools, kind, kind == scene->view->tool,
                       price <= defense->siege->gold, "%s %dg", defense_tower_names[kind], price);
    }
}

static void write_tower_keys(Pen *pen, const Defense *defense, const Tower *tower) {
    if (tower->sale_ticks > 0)
        return;
    if (tower->rank < TOWER_RANKS - 1)
        pen_key(pen, PRESS_ENTER, "upgrade %dg",
                defense_towers[tower->kind].price[tower->rank + 1]);
    pen_key(pen, PRESS_BACKSPACE, "sell +%dg", defense_refund(defense, tower));
    pen_key(pen, 'e', "aim");
}

static void write_keys(const Picture *picture) {
    const Defense *defense = picture->defense;
    const Siege *siege = defense->siege;
    Pen *pen = &picture->scene->keys;
    Outcome outcome = picture->scene->world->now->outcome;
    if (outcome == OUTCOME_WON)
        pen_key(pen, 'm', "play on, endless");
    if (outcome != OUTCOME_PLAYING)
        return;
    if (picture->tower)
        write_tower_keys(pen, defense, picture->tower);
    else if (picture->preview->verdict == SITE_FREE)
        pen_key(pen, PRESS_ENTER, "build %dg", defense_towers[picture->scene->view->tool].price[0]);
    if (siege->waves_called == 0)
        pen_key(pen, 'g', "start the first wave");
    else if (defense_can_call(defense))
        pen_key(pen, 'g', "call wave +%dg (due in %ds)", defense_call_bonus(defense),
                divide_up(siege->break_ticks, TICKS_PER_SECOND));
    if (siege->endless || siege->waves_called == defense->layout.wave_count)
        pen_key(pen, 'm', siege->endless ? "stop endless" : "endless");
}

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
    const Preview *preview = picture->preview;
    int kind = picture->scene->view->tool;
    if (preview->verdict != SITE_FREE) {
        pen_print(pen, defense_shows_cut(preview) ? INK_RED : INK_PLAIN, "%s",
                  defense_site_refusal(preview->verdict));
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
        flow_field_direction(defense_field_of(picture->defense, creep), creep->tile);
    Pen *pen = &picture->scene->why;
    pen_print(pen, INK_PLAIN, "Creep %d (%s, health %d", creep->id + 1,
              defense_creep_names[creep->kind], creep->health);
    if (creep->chill_percent > 0)
        pen_print(pen, INK_SKY, ", slowed");
    pen_print(pen, INK_PLAIN, ") goes %s, %s.", paint_arrow_text(direction),
              reasons[defense_gait(creep)]);
}

static void write_verdict(Scene *scene, const Defense *defense) {
    const Siege *siege = defense->siege;
    int route = defense_present_route(defense);
    if (scene->world->now->outcome == OUTCOME_WON)
        snprintf(scene->verdict, sizeof scene->verdict,
                 "Held %d wave%s on a route of %d, with %d %s left. Press m to play on.",
                 siege->waves_called, text_plural(siege->waves_called), route, siege->lives,
                 siege->lives == 1 ? "life" : "lives");
    else
        snprintf(scene->verdict, sizeof scene->verdict,
                 "Overrun in wave %d, on a route of %d tile%s.", siege->waves_called, route,
                 text_plural(route));
}

void defense_write_captions(const Picture *picture) {
    Scene *scene = picture->scene;
    write_status(&scene->status, picture->defense);
    write_tools(picture);
    if (world_is_over(scene->world))
        write_verdict(scene, picture->defense);
    if (scene->xray)
        return;
    write_keys(picture);
    if (world_is_over(scene->world))
        pen_print(&scene->why, INK_PLAIN, "%s", scene->verdict);
    else if (picture->inspected)
        explain_creep(picture);
    else if (scene->autopilot || scene->view->hint)
        defense_explain_brain(picture);
    else if (picture->tower)
        explain_tower(&scene->why, picture->tower);
    else
        explain_site(picture);
}
