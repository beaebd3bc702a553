#include "defense/view/inspection.h"

#include <ctype.h>
#include <inttypes.h>

#include "ai/cost_map.h"

static void write_name(Pen *pen, const char *name) {
    pen_print(pen, STYLE_BOLD, "%c%s", toupper((unsigned char)name[0]), name + 1);
}

static void inspect_creep(Pen *pen, const Creep *creep) {
    const CreepStats *stats = &defense_creeps[creep->kind];
    int tenths = cost_in_tenths(defense_creep_speed(creep) * TICKS_PER_SECOND);
    Text armour = stats->armour_percent ? text_of("%d%%", stats->armour_percent) : text_of("no");
    Text chill =
        creep->chill_percent ? text_of(" (slowed %d%%)", creep->chill_percent) : (Text){""};
    write_name(pen, defense_creep_names[creep->kind]);
    pen_print(pen, STYLE_BOLD, ": ");
    pen_wrap(pen, INK_PLAIN, "%d of %d health, %s armour, %d.%d tiles a second%s.", creep->health,
             creep->full_health, armour.text, tenths / 10, tenths % 10, chill.text);
}

// Frost is bought for how much it slows, and the others for their damage.
static Text describe_fire(const Tower *tower) {
    const TowerStats *stats = &defense_towers[tower->kind];
    bool chills = stats->chill_percent[0] > 0, can_rise = defense_upgrade_price(tower) > 0;
    const int *figures = (chills ? stats->chill_percent : stats->damage) + tower->rank;
    Text now = chills ? text_of("slows %d%%", figures[0])
                      : text_of("%d every %s", figures[0], defense_reload_time(tower->kind).text);
    Text next = can_rise ? text_of(" (%d%s upgraded)", figures[1], chills ? "%" : "") : (Text){""};
    return text_of("Aims %s, %s%s.", defense_aim_names[tower->aim], now.text, next.text);
}

static void inspect_tower(Pen *pen, const Tower *tower) {
    write_name(pen, defense_tower_names[tower->kind]);
    pen_print(pen, STYLE_BOLD, " %d: ", tower->rank + 1);
    Text doing = tower->sale_ticks > 0
                     ? text_of("Being sold, which takes %ds.", SALE_TICKS / TICKS_PER_SECOND)
                     : describe_fire(tower);
    pen_wrap(pen, INK_PLAIN, "%" PRId64 " kill%s, %" PRId64 " damage. %s", tower->kills,
             tower->kills == 1 ? "" : "s", tower->dealt, doing.text);
}

bool defense_write_inspection(const Picture *picture, Pen *pen) {
    const DefenseState *state = picture->state;
    Point cursor = picture->scene->view->cursor;
    for (const Creep *creep = state->creeps; creep < state->creeps + state->siege->creep_count;
         creep++)
        if (point_equal(place(picture, creep->tile), cursor)) {
            inspect_creep(pen, creep);
            return true;
        }
    const Tower *tower = defense_tower_at(state, cursor);
    if (tower)
        inspect_tower(pen, tower);
    return tower != NULL;
}
