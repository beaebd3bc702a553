#include "defense/view/xray/shopping.h"

#include "defense/view/layers.h"
#include "defense/view/panel.h"
#include "defense/view/pieces.h"
#include "defense/view/why.h"

// The offers come from worst to best, and so lead up to the decision.
void defense_record_shopping(const DefenseState *state, const DefenseMind *builder, Xray *xray) {
    Purchases *purchases = &((DefenseXray *)xray->memory)->purchases;
    Size size = state->layout.size;
    defense_open_purchases(purchases, size, &xray->arena);
    purchases->values = ARENA_ARRAY(&xray->arena, int64_t, OFFER_SORTS * size_area(size));
    if (builder->motive == MOTIVE_SWAPPING)
        purchases->swapped = defense_tower_at(state, point_of(size, builder->wanted.tile));
    defense_list_offers(purchases, state, &builder->plan, &xray->budget);
    for (int index = 0; index < purchases->threats.count; index++)
        xray_add(xray, (XrayStep){STEP_THREAT, index > 0, index == 0, NO_TILE, .values = {index}});
    for (int index = purchases->offer_count - 1; index >= 0; index--) {
        bool opens = index == purchases->offer_count - 1;
        xray_add(xray, (XrayStep){STEP_OFFER, !opens, opens, purchases->offers[index].tile,
                                  .values = {index}});
    }
    xray_add(xray, (XrayStep){STEP_DECISION, 0, true,
                              purchases->offer_count > 0 ? builder->wanted.tile : NO_TILE});
}

void defense_draw_threat(const Picture *picture) {
    const Threats *threats = &records(picture)->purchases.threats;
    int index = shown_step(picture).values[0];
    Threat threat = threats->waves[index];
    Wave wave = defense_wave(&picture->state->layout, threat.wave);
    Group weakest = wave.groups[threat.group];
    Gait gait = defense_creeps[weakest.kind].gait;
    Pen *pen = &picture->scene->panel;
    defense_draw_towers(picture);
    defense_draw_routes(picture, picture->state->fields[gait][weakest.destination],
                        look(gait == GAIT_FLY ? LOOK_FLIGHT : LOOK_ROUTE));
    pen_say(&picture->scene->why, INK_PLAIN, NULL,
            "On its least guarded way the towers would deal wave %d (%d %s) %d%% of its health in "
            "damage, so %s.",
            threat.wave + 1, defense_wave_creeps(&wave), defense_wave_name(&wave),
            threat.cover_percent,
            threat.cover_percent < 100 ? "some would get through" : "it should die");
    paint_heading(pen, "Shopping: weigh the waves");
    pen_wrap(pen, INK_DIM,
             "Risk grows with the lives at stake, and falls with the square of the damage. Nearer "
             "waves count more.\n");
    defense_write_threats(picture, threats, index + 1);
}

// Returns how many places there are where this sort of offer would do any good.
static int draw_values(const Picture *picture, const Purchases *purchases, const Offer *offer) {
    const TileList *sites = &purchases->risk->sites;
    int count = 0;
    for (const Tile *site = sites->tiles; site < sites->tiles + sites->count; site++) {
        int64_t value = purchases->values[*site * OFFER_SORTS + defense_sort_of(offer)];
        paint_heat(&picture->scene->board, place(picture, *site), value, offer->value,
                   look(LOOK_VALUE));
        count += value > 0;
    }
    return count;
}

static void explain_offer(const Picture *picture, const Purchases *purchases, const Offer *offer) {
    static const char *const deeds[DEALS] = {
        [DEAL_BUILD] = "build", [DEAL_UPGRADE] = "upgrade", [DEAL_SWAP] = "swap a wall for"};
    Pen *pen = &picture->scene->why;
    Tag best = tag_of(look(LOOK_BEST_SITE));
    board_put(&picture->scene->board, place(picture, offer->tile), best.glyph);
    if (offer->deal == DEAL_WALL) {
        pen_say(pen, INK_PLAIN, &best,
                "The maze goes on at {1}. It is valued by its best stretch from there: %d wall%s "
                "for %dg.",
                offer->walls, text_plural(offer->walls), offer->walls * offer->price);
        return;
    }
    int places = draw_values(picture, purchases, offer);
    int index = purchases->threats.waves[offer->threat].wave;
    Wave wave = defense_wave(&picture->state->layout, index);
    pen_say(pen, INK_PLAIN, &best,
            "Of %d place%s to %s %s %s tower, {1} removes most risk per gold, mainly that of wave "
            "%d (%s).",
            places, text_plural(places), deeds[offer->deal],
            offer->kind == TOWER_ARROW ? "an" : "a", defense_tower_names[offer->kind], index + 1,
            defense_wave_name(&wave));
}

void defense_draw_offer(const Picture *picture) {
    const Purchases *purchases = &records(picture)->purchases;
    int shown = shown_step(picture).values[0];
    Pen *pen = &picture->scene->panel;
    Tag best = tag_of(look(LOOK_BEST_SITE));
    defense_draw_towers(picture);
    defense_draw_routes(picture, picture->preview->field, look(LOOK_ROUTE));
    explain_offer(picture, purchases, &purchases->offers[shown]);
    paint_heading(pen, "Shopping: try every place");
    pen_wrap(pen, INK_DIM,
             "Each sort of purchase keeps its best place. Here they come from worst to best.\n");
    paint_heading(pen, "Safety per gold, of best");
    for (int index = shown; index < purchases->offer_count; index++)
        defense_write_offer(pen, index == shown ? &best : NULL, &purchases->offers[index],
                            purchases->offers[0].value);
}

void defense_draw_decision(const Picture *picture) {
    defense_draw_towers(picture);
    defense_draw_routes(picture, picture->preview->field, look(LOOK_ROUTE));
    defense_draw_creeps(picture);
    if (picture->builder)
        defense_say_builders_next(picture);
    defense_write_panel(picture);
}
