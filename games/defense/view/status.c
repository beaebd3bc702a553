#include "defense/view/status.h"

#include <inttypes.h>

#include "defense/rules/tick.h"
#include "defense/view/herald.h"

enum { ALARM_TICKS = 2 * TICKS_PER_SECOND, FEW_LIVES = 5 };

static void write_standing(Pen *pen, const World *world) {
    const DefenseState *state = world->self;
    const Siege *siege = state->siege;
    Style alarm = INK_RED | STYLE_BOLD;
    const char *lives = siege->lives == 1 ? "life" : "lives";
    pen_print(pen, INK_GOLD | STYLE_BOLD, "%" PRId64 "g  ", siege->gold);
    if (defense_ticks_since_leak(world) < ALARM_TICKS && !world_is_over(world)) {
        pen_print(pen, alarm | STYLE_REVERSE, " LEAK: %s! %d %s left ",
                  defense_creep_names[siege->leak_kind], siege->lives, lives);
        return;
    }
    pen_print(pen, siege->lives > FEW_LIVES ? INK_PLAIN : alarm, "%d %s", siege->lives, lives);
    pen_print(pen, INK_PLAIN, "  wave %d", siege->waves_called);
    if (!siege->endless)
        pen_print(pen, INK_DIM, "/%d", max_int(state->layout.wave_count, siege->waves_called));
    defense_list_waves(pen, state);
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

void defense_write_status(const Picture *picture) {
    Scene *scene = picture->scene;
    write_standing(&scene->status, scene->world);
    write_tools(picture);
    if (!scene->xray)
        write_keys(picture);
}
