#include "defense/view/status.h"

#include <inttypes.h>

// As fully as there is room for: "10 fast+1 boss, 24 swarm", or else "mixed, swarm", or else the
// glyph of the kind that leads each.
static void write_next_waves(Pen *pen, const DefenseState *state) {
    Wave waves[PREVIEW_WAVES];
    char counted[PREVIEW_WAVES * MAX_GROUPS * sizeof ", 10000 armoured"] = "";
    int count = 0, next = state->siege->waves_called;
    for (; next + count < defense_end_of_waves_in_sight(state); count++) {
        waves[count] = defense_wave(&state->layout, next + count);
        for (int index = 0; index < waves[count].group_count; index++) {
            Group group = waves[count].groups[index];
            const char *joint = index > 0 ? "+" : count > 0 ? ", " : " ";
            text_append(counted, sizeof counted, "%s%d %s", joint, group.count,
                        defense_creep_names[group.kind]);
        }
    }
    pen_print(pen, INK_DIM, "  %s", count > 0 ? "then" : "");
    if (text_width(counted) <= pen_columns_left(pen)) {
        pen_print(pen, INK_PLAIN, "%s", counted);
        return;
    }
    for (int index = 0; index < count; index++) {
        const char *name = defense_wave_name(&waves[index]);
        pen_print(pen, INK_PLAIN, index > 0 ? ", " : " ");
        if (text_width(name) + 3 * (count - 1 - index) <= pen_columns_left(pen))
            pen_print(pen, INK_PLAIN, "%s", name);
        else
            pen_glyph(pen, defense_creep_glyph(waves[index].groups[0].kind));
    }
}

static void write_standing(Pen *pen, const DefenseState *state) {
    const Siege *siege = state->siege;
    pen_print(pen, INK_GOLD | STYLE_BOLD, "%" PRId64 "g", siege->gold);
    pen_print(pen, siege->lives > 5 ? INK_PLAIN : INK_RED | STYLE_BOLD, "  %d %s", siege->lives,
              siege->lives == 1 ? "life" : "lives");
    pen_print(pen, INK_PLAIN, "  wave %d", siege->waves_called);
    if (!siege->endless)
        pen_print(pen, INK_DIM, "/%d", max_int(state->layout.wave_count, siege->waves_called));
    write_next_waves(pen, state);
}

static void write_tools(const Picture *picture) {
    const DefenseState *state = picture->state;
    Scene *scene = picture->scene;
    for (int kind = 0; kind < TOWER_KINDS; kind++) {
        int price = defense_towers[kind].price[0];
        if (state->layout.for_sale[kind])
            paint_tool(&scene->tools, kind, kind == scene->view->tool, price <= state->siege->gold,
                       "%s %dg", defense_tower_names[kind], price);
    }
}

static void write_tower_keys(Pen *pen, const DefenseState *state, const Tower *tower) {
    if (tower->sale_ticks > 0)
        return;
    if (defense_upgrade_price(tower) > 0)
        pen_key(pen, PRESS_ENTER, "upgrade %dg", defense_upgrade_price(tower));
    pen_key(pen, PRESS_BACKSPACE, "sell +%dg", defense_refund(state, tower));
    pen_key(pen, 'e', "aim");
}

static void write_keys(const Picture *picture) {
    const DefenseState *state = picture->state;
    const Siege *siege = state->siege;
    Pen *pen = &picture->scene->keys;
    Outcome outcome = picture->scene->world->now->outcome;
    if (outcome == OUTCOME_WON)
        pen_key(pen, 'm', "play on, endless");
    if (outcome != OUTCOME_PLAYING)
        return;
    if (picture->tower)
        write_tower_keys(pen, state, picture->tower);
    else if (picture->preview->verdict == SITE_FREE)
        pen_key(pen, PRESS_ENTER, "build %dg", defense_towers[picture->scene->view->tool].price[0]);
    if (siege->waves_called == 0)
        pen_key(pen, 'g', "start the first wave");
    else if (defense_can_call(state))
        pen_key(pen, 'g', "call wave +%dg (due in %ds)", defense_call_bonus(state),
                divide_up(siege->break_ticks, TICKS_PER_SECOND));
    if (siege->endless || siege->waves_called == state->layout.wave_count)
        pen_key(pen, 'm', siege->endless ? "stop endless" : "endless");
}

static void write_verdict(Scene *scene, const DefenseState *state) {
    const Siege *siege = state->siege;
    int route = defense_present_route(state);
    if (scene->world->now->outcome == OUTCOME_WON)
        snprintf(scene->verdict, sizeof scene->verdict,
                 "Held %d wave%s on a route of %d, with %d %s left.", siege->waves_called,
                 text_plural(siege->waves_called), route, siege->lives,
                 siege->lives == 1 ? "life" : "lives");
    else
        snprintf(scene->verdict, sizeof scene->verdict,
                 "Overrun in wave %d, on a route of %d tile%s.", siege->waves_called, route,
                 text_plural(route));
}

void defense_write_status(const Picture *picture) {
    Scene *scene = picture->scene;
    write_standing(&scene->status, picture->state);
    write_tools(picture);
    if (world_is_over(scene->world))
        write_verdict(scene, picture->state);
    if (!scene->xray)
        write_keys(picture);
}
