#include "defense/view/forecast.h"

#include "defense/view/herald.h"
#include "defense/view/inspection.h"
#include "engine/picture/callout.h"

enum { HERALD_COLUMNS = 76 };

static void forecast_building(const Picture *picture, Pen *pen) {
    static const char *const jobs[TOWER_KINDS] = {[TOWER_ARROW] = "a cheap wall",
                                                  [TOWER_SNIPER] = "pierces, ground only",
                                                  [TOWER_CANNON] = "splash, ground only",
                                                  [TOWER_FROST] = "slows a group",
                                                  [TOWER_FLAK] = "air only"};
    Scene *scene = picture->scene;
    const DefenseView *preview = picture->preview;
    TowerKind kind = (TowerKind)scene->view->tool;
    if (preview->after == preview->before) {
        pen_print(pen, INK_PLAIN, "Route stays %d ", preview->before);
    } else {
        Style style = INK_GREEN | STYLE_BOLD;
        Tag gain = tag_labelled(look(LOOK_NOTE), style | ON(PAPER_SCREEN), "route %+d",
                                preview->after - preview->before);
        pen_print(pen, style, "Route %d → %d ", preview->before, preview->after);
        callout_draw(&scene->board, scene->view->cursor, &gain);
    }
    pen_say(pen, INK_PLAIN, NULL, "with this %s: %s, damage %d every %s.",
            defense_tower_names[kind], jobs[kind], defense_towers[kind].damage[0],
            defense_reload_time(kind).text);
}

// The next wave takes the last of several rows, or the end of one that is long enough.
static Pen make_room_for_herald(Pen *why) {
    Pen herald = *why;
    if (why->area.height > 1) {
        herald.area.y += --why->area.height;
        herald.area.height = 1;
    } else {
        int columns = why->area.width >= 2 * HERALD_COLUMNS ? HERALD_COLUMNS : 0;
        herald.area.x += why->area.width -= columns;
        herald.area.width = columns;
    }
    return herald;
}

void defense_write_forecast(const Picture *picture) {
    Pen pen = picture->scene->why;
    if (defense_has_next_wave(picture->state)) {
        Pen herald = make_room_for_herald(&pen);
        defense_herald_wave(&herald, picture->state);
    }
    if (defense_write_inspection(picture, &pen))
        return;
    if (picture->preview->verdict == SITE_FREE)
        forecast_building(picture, &pen);
    else
        pen_wrap(&pen, defense_shows_cut(picture->preview) ? INK_RED : INK_PLAIN, "%s",
                 defense_site_refusals[picture->preview->verdict]);
}
