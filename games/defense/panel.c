// What the brain is thinking: the waves against the towers, its plan, and its offers.
#include "defense/picture.h"

enum { SHOWN_OFFERS = 7, BAR_WIDTH = 3 };

static const Threat *threat_of(const Builder *builder, int wave) {
    for (int index = 0; builder && index < builder->market.forecast.threat_count; index++)
        if (builder->market.forecast.threats[index].wave == wave)
            return &builder->market.forecast.threats[index];
    return NULL;
}

static void write_wave(const Picture *picture, int index) {
    Pen *pen = &picture->scene->panel;
    Wave wave = defense_wave(&picture->defense->layout, index);
    pen_print(pen, INK_DIM, index < picture->defense->siege->waves_called ? "now " : "%3d ",
              index + 1);
    pen_glyph(pen, &defense_glyphs[LOOK_CREEP + wave.kind]);
    pen_print(pen, INK_PLAIN, " %d %s", wave.count, defense_creep_names[wave.kind]);
    if (wave.destination != ANY_GOAL)
        pen_print(pen, INK_GREEN, " →%c",
                  wave.destination == GOAL_E ? 'E' : '0' + wave.destination);
    const Threat *threat = threat_of(picture->builder, index);
    pen_column(pen, 22);
    if (threat)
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
    const Defense *defense = picture->defense;
    int next = defense->siege->waves_called;
    write_heading(&picture->scene->panel, "WAVES", picture->builder ? "damage vs health" : "");
    for (int index = next - defense_is_fighting(defense); index < next + PREVIEW_WAVES; index++)
        if (index < next || defense_has_wave(defense, index))
            write_wave(picture, index);
}

static void write_plan(const Picture *picture) {
    Pen *pen = &picture->scene->panel;
    const Builder *builder = picture->builder;
    pen_print(pen, STYLE_BOLD, "\nMAZE");
    pen_print(pen, INK_PLAIN, "  route %d", defense_present_route(picture->defense));
    if (!builder || !builder->plan) {
        pen_print(pen, INK_DIM, "\n%s\n", builder ? "this brain never mazes" : "");
        return;
    }
    if (builder->motive != MOTIVE_PLANNING)
        pen_print(pen, INK_BLUE, " → %d", builder->plan->route_tiles);
    pen_print(pen, INK_DIM, "\nbest of %d tried\n", builder->plan->tried);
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

static void write_offers(Pen *pen, const Market *market) {
    pen_print(pen, INK_PLAIN, "\n");
    write_heading(pen, "CANDIDATES", "value per gold");
    for (int index = 0; index < min_int(market->offer_count, SHOWN_OFFERS); index++)
        write_offer(pen, market->offers[index], market->offers[0].value, index == 0);
}

void defense_write_panel(const Picture *picture) {
    write_waves(picture);
    write_plan(picture);
    if (picture->builder)
        write_offers(&picture->scene->panel, &picture->builder->market);
}

static void name_purchase(Pen *pen, const Picture *picture) {
    Offer offer = picture->builder->wanted;
    Point at = point_of(picture->defense->layout.size, offer.tile);
    static const char *const forms[DEALS] = {"one more ", "a new ", "a better ", "a "};
    pen_print(pen, STYLE_BOLD, "%s%s at %d,%d", forms[offer.deal], defense_tower_names[offer.kind],
              at.x, at.y);
}

static void give_reason(Pen *pen, const Picture *picture) {
    const Builder *builder = picture->builder;
    if (builder->wanted.deal == DEAL_WALL) {
        pen_print(pen, INK_PLAIN, ": a wall, to lengthen the route.");
        return;
    }
    // The worst-covered wave that such a tower can hit.
    const Threat *worst = NULL;
    for (int index = 0; index < builder->market.forecast.threat_count; index++) {
        const Threat *threat = &builder->market.forecast.threats[index];
        CreepKind kind = defense_wave(&picture->defense->layout, threat->wave).kind;
        if (defense_damage(builder->wanted.kind, 0, kind) > 0 &&
            (!worst || threat->cover_percent < worst->cover_percent))
            worst = threat;
    }
    if (worst)
        pen_print(pen, INK_PLAIN, ": wave %d (%s) is least covered.", worst->wave + 1,
                  defense_creep_names[defense_wave(&picture->defense->layout, worst->wave).kind]);
}

void defense_explain_brain(const Picture *picture) {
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
