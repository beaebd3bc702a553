#include "defense/view/forecast.h"

#include "engine/picture/callout.h"

static void forecast_upgrade(Pen *pen, const Tower *tower) {
    const TowerStats *stats = &defense_towers[tower->kind];
    pen_print(pen, STYLE_BOLD, "Rank %d %s: ", tower->rank + 1, defense_tower_names[tower->kind]);
    if (tower->sale_ticks > 0) {
        pen_wrap(pen, INK_PLAIN, "being sold, which takes %d seconds during a wave.",
                 SALE_TICKS / TICKS_PER_SECOND);
        return;
    }
    bool chills = stats->chill_percent[0] > 0;
    const int *figures = chills ? stats->chill_percent : stats->damage;
    const char *unit = chills ? "%" : "";
    char upgrade[80] = "";
    if (defense_upgrade_price(tower) > 0)
        snprintf(upgrade, sizeof upgrade, " An upgrade for %dg makes that %d%s.",
                 defense_upgrade_price(tower), figures[tower->rank + 1], unit);
    pen_say(pen, INK_PLAIN, NULL, "aims at the %s creep every %d.%ds, and %s %d%s.%s",
            defense_aim_names[tower->aim], stats->reload_ticks / TICKS_PER_SECOND,
            stats->reload_ticks % TICKS_PER_SECOND, chills ? "slows by" : "deals",
            figures[tower->rank], unit, upgrade);
}

static void forecast_building(const Picture *picture) {
    static const char *const jobs[TOWER_KINDS] = {[TOWER_ARROW] = "a cheap wall",
                                                  [TOWER_SNIPER] =
                                                      "far, pierces armour, ground only",
                                                  [TOWER_CANNON] = "splash, ground only",
                                                  [TOWER_FROST] = "slows a group",
                                                  [TOWER_FLAK] = "air only"};
    Scene *scene = picture->scene;
    const DefenseView *preview = picture->preview;
    const TowerStats *stats = &defense_towers[scene->view->tool];
    if (preview->after == preview->before) {
        pen_print(&scene->why, INK_PLAIN, "Route stays %d ", preview->before);
    } else {
        Style style = INK_GREEN | STYLE_BOLD;
        Tag gain = tag_labelled(look(LOOK_NOTE), style | ON(PAPER_SCREEN), "route %+d",
                                preview->after - preview->before);
        pen_print(&scene->why, style, "Route %d → %d ", preview->before, preview->after);
        callout_draw(&scene->board, scene->view->cursor, &gain);
    }
    pen_say(&scene->why, INK_PLAIN, NULL, "with this %s: %s, damage %d every %d.%ds.",
            defense_tower_names[scene->view->tool], jobs[scene->view->tool], stats->damage[0],
            stats->reload_ticks / TICKS_PER_SECOND, stats->reload_ticks % TICKS_PER_SECOND);
}

void defense_write_forecast(const Picture *picture) {
    Pen *pen = &picture->scene->why;
    if (picture->tower)
        forecast_upgrade(pen, picture->tower);
    else if (picture->preview->verdict == SITE_FREE)
        forecast_building(picture);
    else
        pen_wrap(pen, defense_shows_cut(picture->preview) ? INK_RED : INK_PLAIN, "%s",
                 defense_site_refusals[picture->preview->verdict]);
}
