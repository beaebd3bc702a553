#include "defense/view/panel.h"

#include <inttypes.h>

#include "ai/cost_map.h"
#include "engine/picture/next.h"

enum {
    WIDE_PANEL = 33,
    TALL_PANEL = 27,
    GAUGE_PERCENT = 300, // a full gauge
    FEW_OFFERS = 3,
    MANY_OFFERS = 4,
};

static bool is_wide(const Pen *pen) {
    return pen->area.width >= WIDE_PANEL;
}

static bool is_tall(const Pen *pen) {
    return pen->area.height >= TALL_PANEL;
}

static void write_progress(Pen *pen, int64_t done, int whole, const char *unit, Style style) {
    char figures[48];
    snprintf(figures, sizeof figures, " %" PRId64 " of %d%s", done, whole, unit);
    paint_bar(pen, done, whole, pen_columns_left(pen) - text_width(figures), style);
    pen_print(pen, INK_PLAIN, "%s\n", figures);
}

// A wave's first line has its number, and those of its other groups a plus.
static void write_group(const Picture *picture, int index, Group group, bool is_first) {
    Pen *pen = &picture->scene->panel;
    bool is_out = index < picture->state->siege->waves_called;
    if (is_first)
        pen_print(pen, is_out ? INK_PLAIN | STYLE_BOLD : INK_DIM, "%2d ", index + 1);
    else
        pen_print(pen, INK_DIM, " + ");
    const Glyph *glyph = defense_creep_glyph(group.kind);
    pen_tag(pen, &(Tag){glyph, glyph->style & ~PAPER_MASK});
    pen_column(pen, 5);
    pen_print(pen, INK_PLAIN, "%s", defense_creep_names[group.kind]);
}

// A mixed wave goes by its least covered group, with a plus for the rest.
static void write_threat(const Picture *picture, const Threat *threat) {
    Pen *pen = &picture->scene->panel;
    Wave wave = defense_wave(&picture->state->layout, threat->wave);
    write_group(picture, threat->wave, wave.groups[threat->group], true);
    if (is_wide(pen))
        pen_print(pen, INK_DIM, " ×%d", wave.groups[threat->group].count);
    if (wave.group_count > 1)
        pen_print(pen, INK_PLAIN, "+");
}

static void write_wave(const Picture *picture, int index) {
    Pen *pen = &picture->scene->panel;
    Wave wave = defense_wave(&picture->state->layout, index);
    for (const Group *group = wave.groups; group < wave.groups + wave.group_count; group++) {
        write_group(picture, index, *group, group == wave.groups);
        if (is_wide(pen))
            pen_print(pen, INK_DIM, " ×%d", group->count);
        pen_print(pen, INK_GREEN, group->destination == ANY_GOAL ? "\n" : " to goal %s\n",
                  defense_goal_names[group->destination]);
    }
    bool is_timed = index > 0 && index >= picture->state->siege->waves_called;
    if (is_timed && wave.delay_seconds != USUAL_DELAY_SECONDS)
        pen_print(pen, INK_DIM, "     %ds after wave %d\n", wave.delay_seconds, index);
}

void defense_write_threats(const Picture *picture, const Threats *threats, int count) {
    Pen *pen = &picture->scene->panel;
    int column = is_wide(pen) ? 18 : 14, width = pen->area.width - column - 6;
    paint_heading(pen, "Would each wave die?");
    pen_print(pen, INK_DIM, "damage/health");
    pen_column(pen, column + divide_up(100 * width, GAUGE_PERCENT) - 2);
    pen_print(pen, INK_DIM, "100%%%s\n", pen_columns_left(pen) >= 10 ? " kills" : "");
    for (const Threat *threat = threats->waves; threat < threats->waves + count; threat++) {
        Style style = threat->cover_percent < 100 ? INK_RED | STYLE_BOLD : INK_GREEN;
        write_threat(picture, threat);
        pen_column(pen, column);
        paint_gauge(pen, threat->cover_percent, 100, GAUGE_PERCENT, pen_columns_left(pen) - 6,
                    style);
        pen_print(pen, style, "%5d%%\n", threat->cover_percent);
    }
}

void defense_write_offer(Pen *pen, const Tag *tag, const Offer *offer, int64_t best) {
    static const char *const verbs[DEALS] = {
        [DEAL_BUILD] = "build", [DEAL_UPGRADE] = "upgrade", [DEAL_SWAP] = "swap to"};
    if (tag)
        pen_tag(pen, tag);
    pen_column(pen, 4);
    if (offer->deal == DEAL_WALL)
        pen_print(pen, INK_PLAIN, "%d maze wall%s", offer->walls, text_plural(offer->walls));
    else
        pen_print(pen, INK_PLAIN, "%s %s", verbs[offer->deal], defense_tower_names[offer->kind]);
    pen_column(pen, 19);
    if (is_wide(pen))
        pen_print(pen, INK_GOLD, "%3dg ", offer->price * max_int(1, offer->walls));
    int percent = (int)(100.0 * (double)offer->value / (double)best);
    paint_bar(pen, percent, 100, pen_columns_left(pen) - 5, INK_BLUE);
    pen_print(pen, INK_PLAIN, "%4d%%\n", percent);
}

static bool is_wanted(const DefenseMind *builder, const Offer *offer) {
    return builder->motive != MOTIVE_SALVAGING && offer->tile == builder->wanted.tile &&
           defense_sort_of(offer) == defense_sort_of(&builder->wanted);
}

// Puts an offer's letter on the board. Offers for one tile share a letter, and the rivals for the
// marked tile have a quiet copy of its sign.
static Tag tag_offer(const Picture *picture, const Offer *offers, int index) {
    Scene *scene = picture->scene;
    const Glyph *glyph = look(LOOK_RUNNER_UP);
    Point at = place(picture, offers[index].tile);
    if (scene->next.is_set && point_equal(scene->next.at, at))
        return is_wanted(picture->builder, &offers[index])
                   ? next_tag(scene)
                   : tag_labelled(glyph, glyph->style, "%s?", scene->next.sign);
    const Offer *first = offers;
    while (first->tile != offers[index].tile)
        first++;
    Tag tag = tag_labelled(glyph, glyph->style, "%c?", 'a' + (int)(first - offers));
    board_sketch(&scene->board, at, (Point){0, 0}, glyph, tag.style, tag.label);
    return tag;
}

static void write_offers(const Picture *picture) {
    Scene *scene = picture->scene;
    Pen *pen = &scene->panel;
    const Purchases *purchases = &picture->builder->purchases;
    int count = min_int(purchases->offer_count, is_tall(pen) ? MANY_OFFERS : FEW_OFFERS);
    if (count == 0 || pen_lines_left(pen) < 2)
        return;
    paint_heading(pen, "Best buys: safety per gold");
    for (int index = 0; index < count && pen_lines_left(pen) > 0; index++) {
        Tag tag = tag_offer(picture, purchases->offers, index);
        defense_write_offer(pen, &tag, &purchases->offers[index], purchases->offers[0].value);
    }
}

static void write_maze(const Picture *picture) {
    Pen *pen = &picture->scene->panel;
    const Plan *plan = &picture->builder->plan;
    int route = defense_present_route(picture->state), built = 0;
    paint_heading(pen, "Route: %d tile%s", route, text_plural(route));
    if (plan->searches == 0) {
        pen_wrap(pen, INK_DIM, "This brain never mazes.\n");
        return;
    }
    if (plan->zeal == ZEAL_NONE) {
        pen_wrap(pen, INK_DIM, "Rehearsed best with no more walls.\n");
        return;
    }
    for (int index = 0; index < plan->schedule.count; index++)
        built += picture->state->tower_at[plan->schedule.stages[index].tile] >= 0;
    write_progress(pen, built, plan->schedule.count, " walls", INK_BLUE);
    if (pen_lines_left(pen) >= 3)
        pen_wrap(pen, INK_DIM, "The plan is the best of %d mazes. Its shortest route is %d.\n",
                 plan->tried, plan->route_tiles);
}

static void write_guns(const Picture *picture) {
    Pen *pen = &picture->scene->panel;
    const DefenseState *state = picture->state;
    int counts[TOWER_KINDS] = {0}, gold[TOWER_KINDS] = {0}, most = 0;
    if (pen_lines_left(pen) < TOWER_KINDS + 2)
        return;
    for (const Tower *tower = state->towers; tower < state->towers + state->siege->tower_count;
         tower++) {
        counts[tower->kind]++;
        gold[tower->kind] += defense_worth(tower->kind, tower->rank);
        most = max_int(most, gold[tower->kind]);
    }
    paint_heading(pen, "Gold spent on towers");
    for (TowerKind kind = 0; kind < TOWER_KINDS; kind++) {
        pen_print(pen, INK_PLAIN, "%3d %-7s", counts[kind], defense_tower_names[kind]);
        paint_bar(pen, gold[kind], most, pen_columns_left(pen) - 7,
                  style_ink(defense_gun_glyph(kind)->style));
        pen_print(pen, INK_PLAIN, "%6dg\n", gold[kind]);
    }
}

static void write_builder(const Picture *picture) {
    static const char *const doings[] = {[MOTIVE_NONE] = "Nothing worth buying",
                                         [MOTIVE_PLANNING] = "Planning a maze",
                                         [MOTIVE_REHEARSING] = "Rehearsing the game",
                                         [MOTIVE_BUYING] = "Buying",
                                         [MOTIVE_SAVING] = "Saving up",
                                         [MOTIVE_BLOCKED] = "Waiting for room",
                                         [MOTIVE_SWAPPING] = "Swapping a wall",
                                         [MOTIVE_CLEARING] = "Clearing the way",
                                         [MOTIVE_SALVAGING] = "Selling an idle gun",
                                         [MOTIVE_CALLING] = "Calling a wave"};
    Pen *pen = &picture->scene->panel;
    const DefenseMind *builder = picture->builder;
    paint_heading(pen, "%s",
                  picture->scene->autopilot ? doings[builder->motive] : "The autopilot's advice");
    if (defense_is_deliberating(builder))
        return;
    int64_t gold = picture->state->siege->gold;
    if (gold < builder->wanted.price)
        write_progress(pen, gold, builder->wanted.price, "g", INK_GOLD);
    else
        pen_print(pen, INK_DIM, "%" PRId64 "g in hand\n", gold);
    defense_write_threats(picture, &builder->purchases.threats, builder->purchases.threats.count);
    write_offers(picture);
    write_maze(picture);
}

// What each step that it could take would cost in all, to the goal.
static void write_steps(const Picture *picture) {
    static const char *const names[EIGHT_WAYS] = {
        [NORTH] = "north",           [EAST] = "east",
        [SOUTH] = "south",           [WEST] = "west",
        [NORTH_EAST] = "north-east", [SOUTH_EAST] = "south-east",
        [SOUTH_WEST] = "south-west", [NORTH_WEST] = "north-west"};
    Pen *pen = &picture->scene->panel;
    const Creep *creep = &picture->creep;
    const Grid *grid = &picture->state->grids[defense_gait(creep)];
    const FlowField *field = defense_field_of(picture->state, creep);
    paint_heading(pen, "Cost to the goal, by step");
    for (Direction way = NORTH; way <= NORTH_WEST; way++) {
        if (!grid_can_step(grid, creep->tile, way))
            continue;
        Tile tile = creep->tile + grid->offset[way];
        int tenths =
            cost_in_tenths(flow_field_cost(field, tile) + grid->weight[tile] * cost_of_step(way));
        bool is_taken = way == flow_field_direction(field, creep->tile);
        Tag mark = next_tag(picture->scene);
        if (is_taken && picture->scene->next.is_set)
            pen_tag(pen, &mark);
        pen_column(pen, 4);
        pen_print(pen, is_taken ? INK_PLAIN | STYLE_BOLD : INK_DIM, "%-11s%6d.%d\n", names[way],
                  tenths / 10, tenths % 10);
    }
}

static void write_creep(const Picture *picture) {
    Pen *pen = &picture->scene->panel;
    const Creep *creep = &picture->creep;
    if (creep->id == ANY_WALKER) {
        paint_heading(pen, "A walker at the spawn");
    } else {
        paint_heading(pen, "Creep %02d: %s", defense_creep_number(creep),
                      defense_creep_names[creep->kind]);
        write_progress(pen, creep->health, creep->full_health, " health", INK_GREEN);
    }
    if (creep->chill_percent > 0)
        pen_print(pen, INK_SKY, "slowed by %d%%\n", creep->chill_percent);
    write_steps(picture);
    int first = defense_first_wave_in_sight(picture->state);
    int end = defense_end_of_waves_in_sight(picture->state);
    if (first < end)
        paint_heading(pen, "Waves");
    for (int index = first; index < end; index++)
        write_wave(picture, index);
}

void defense_write_panel(const Picture *picture) {
    if (picture->is_about_builder)
        write_builder(picture);
    else
        write_creep(picture);
    write_guns(picture);
}
