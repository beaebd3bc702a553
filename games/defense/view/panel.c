#include "defense/view/panel.h"

enum { SHOWN_OFFERS = 7, BAR_WIDTH = 3 };

static void write_wave(const Picture *picture, int index) {
    const Threats *threats =
        picture->builder ? &picture->builder->purchases.threats : &(Threats){0};
    Pen *pen = &picture->scene->panel;
    Wave wave = defense_wave(&picture->state->layout, index);
    pen_print(pen, INK_DIM, index < picture->state->siege->waves_called ? "now " : "%3d ",
              index + 1);
    pen_glyph(pen, &defense_glyphs[defense_creep_looks[wave.kind]]);
    pen_print(pen, INK_PLAIN, " %d %s", wave.count, defense_creep_names[wave.kind]);
    if (wave.destination != ANY_GOAL)
        pen_print(pen, INK_GREEN, " →%s", defense_goal_names[wave.destination]);
    pen_column(pen, 22);
    for (const Threat *threat = threats->waves; threat < threats->waves + threats->count; threat++)
        if (threat->wave == index)
            pen_print(pen, threat->cover_percent < 100 ? INK_RED | STYLE_BOLD : INK_GREEN, "%4d%%",
                      threat->cover_percent);
    pen_print(pen, INK_PLAIN, "\n");
}

static void write_heading(Pen *pen, const char *title, const char *column) {
    pen_print(pen, STYLE_BOLD, "%s", title);
    pen_column(pen, 27 - text_width(column));
    pen_print(pen, INK_DIM, "%s\n", column);
}

static void write_waves(const Picture *picture) {
    const DefenseState *state = picture->state;

    write_heading(&picture->scene->panel, "WAVES", picture->builder ? "damage vs health" : "");
    for (int index = defense_first_wave_in_sight(state);
         index < defense_end_of_waves_in_sight(state); index++)
        write_wave(picture, index);
}

static void write_plan(const Picture *picture) {
    Pen *pen = &picture->scene->panel;
    const DefenseMind *builder = picture->builder;
    pen_print(pen, STYLE_BOLD, "\nMAZE");
    pen_print(pen, INK_PLAIN, "  route %d", defense_present_route(picture->state));
    if (!builder || builder->plan.searches == 0) {
        pen_print(pen, INK_DIM, "\n%s\n", builder ? "this brain never mazes" : "");
        return;
    }
    if (builder->motive != MOTIVE_PLANNING)
        pen_print(pen, INK_BLUE, " → %d", builder->plan.route_tiles);
    pen_print(pen, INK_DIM, "\nbest of %d tried\n", builder->plan.tried);
}

static void write_offer(Pen *pen, Offer offer, int64_t best, bool chosen) {
    static const char *const verbs[DEALS] = {"", "build", "upgrade", "swap to"};
    Style style = chosen ? INK_GOLD | STYLE_BOLD : INK_PLAIN;
    if (offer.deal == DEAL_WALL)
        pen_print(pen, style, "%d maze wall%s", offer.walls, text_plural(offer.walls));
    else
        pen_print(pen, style, "%s %s", verbs[offer.deal], defense_tower_names[offer.kind]);
    pen_column(pen, 14);
    pen_print(pen, INK_DIM, "%4dg ", offer.price * max_int(1, offer.walls));
    int percent = (int)(100.0 * (double)offer.value / (double)best);
    paint_bar(pen, percent, 100, BAR_WIDTH, chosen ? INK_GOLD : INK_BLUE);
    pen_print(pen, style, "%4d\n", percent);
}

static void write_offers(Pen *pen, const Purchases *purchases) {
    pen_print(pen, INK_PLAIN, "\n");
    write_heading(pen, "CANDIDATES", "value per gold");
    for (int index = 0; index < min_int(purchases->offer_count, SHOWN_OFFERS); index++)
        write_offer(pen, purchases->offers[index], purchases->offers[0].value, index == 0);
}

void defense_write_panel(const Picture *picture) {
    write_waves(picture);
    write_plan(picture);
    if (picture->builder)
        write_offers(&picture->scene->panel, &picture->builder->purchases);
}
