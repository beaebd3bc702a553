#include "defense/view/xray/field.h"

#include "ai/cost_map.h"
#include "defense/view/layers.h"
#include "defense/view/pieces.h"

// Asks the search which of a settled tile's neighbours have a cost now. Returns how many are new.
static int note_frontier(FieldRecord *record, const Grid *grid, Tile tile, int round) {
    int added = 0;
    for (Direction way = NORTH; way <= NORTH_WEST; way++) {
        Tile beside = tile + grid->offset[way];
        if (grid_can_step(grid, tile, way) && !record->reached_in[beside] &&
            flow_field_cost(record->field, beside) != COST_UNREACHED) {
            record->reached_in[beside] = round;
            added++;
        }
    }
    return added;
}

static void note_round(FieldRecord *record, const Grid *grid, int first, int waiting, Xray *xray) {
    FieldRound *round = &record->rounds[xray->count];
    *round = (FieldRound){flow_field_settled_count(record->field) - first, waiting, COST_UNREACHED};
    XrayStep step = {STEP_ROUND, .values = {xray->count}};
    for (int index = first; index < first + round->settled; index++) {
        Tile tile = flow_field_settled(record->field, index);
        Cost cost = flow_field_cost(record->field, tile);
        round->least = cost < round->least ? cost : round->least;
        round->most = cost > round->most ? cost : round->most;
        round->waiting += note_frontier(record, grid, tile, xray->count + 1) - 1;
        record->settled_in[tile] = xray->count + 1;
        step.tile = step.landmark ? step.tile : tile;
        step.landmark |= tile == record->creep.tile;
    }
    xray_add(xray, step);
}

void defense_record_field(const DefenseState *state, const Creep *creep, Xray *xray) {
    static const char *const owners[GAITS] = {
        [GAIT_WALK] = "walkers", [GAIT_WARY] = "wary", [GAIT_FLY] = "flyers"};
    const Grid *grid = &state->grids[defense_gait(creep)];
    const TileList *goals = &state->layout.goals[creep->destination];
    int area = size_area(grid->size);
    FieldRecord *record = &((DefenseXray *)xray->memory)->field;
    *record = (FieldRecord){*creep, flow_field_new(grid->size, &xray->arena),
                            ARENA_ARRAY(&xray->arena, FieldRound, area),
                            ARENA_ARRAY(&xray->arena, int32_t, area),
                            ARENA_ARRAY(&xray->arena, int32_t, area)};
    snprintf(xray->title, sizeof xray->title, "flow field of the %s", owners[defense_gait(creep)]);
    xray->landmark_name = "arrival";
    flow_field_begin(record->field, grid, EIGHT_WAYS, goals->tiles, goals->count);
    for (int index = 0; index < goals->count; index++)
        record->reached_in[goals->tiles[index]] = 1;
    for (int waiting = goals->count; waiting > 0 && !xray->budget.cancelled;) {
        int first = flow_field_settled_count(record->field);
        flow_field_resume(record->field, grid, 1);
        note_round(record, grid, first, waiting, xray);
        waiting = record->rounds[xray->count - 1].waiting;
        budget_spend(&xray->budget, record->rounds[xray->count - 1].settled);
    }
}

static void draw_growth(const Picture *picture, const FieldRecord *record, int round) {
    Board *board = &picture->scene->board;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Tile tile = tile_of(board->size, at);
        if (record->reached_in[tile] == 0 || record->reached_in[tile] > round)
            continue;
        if (record->settled_in[tile] >= round) {
            board_put(board, at,
                      look(record->settled_in[tile] == round ? LOOK_SETTLING : LOOK_FRONTIER));
            continue;
        }
        int cost = cost_in_whole_steps(flow_field_cost(record->field, tile));
        if (board_is_painted(board))
            paint_distance(board, at, cost, look(LOOK_FIELD));
        paint_arrow(board, at, flow_field_direction(record->field, tile), look(LOOK_FIELD));
    }
    if (record->settled_in[record->creep.tile] <= round)
        defense_draw_way(picture, record->field, record->creep.tile);
}

static void explain_round(const Picture *picture, const FieldRecord *record, const Tag *creep) {
    XrayStep step = shown_step(picture);
    FieldRound round = record->rounds[step.values[0]];
    const Tag tags[] = {tag_of(look(LOOK_SETTLING)), tag_of(look(LOOK_FRONTIER)), *creep};
    const char *arrival = step.landmark ? " It has reached {3}, whose way is now known." : "";
    Pen *pen = &picture->scene->why;
    if (step.values[0] == 0)
        pen_say(pen, INK_PLAIN, tags,
                "The search starts at the goal {1}, which costs 0. What lies next to it joins the "
                "frontier {2}.");
    else if (round.settled == 1)
        pen_say(pen, INK_PLAIN, tags,
                "The frontier's cheapest tile {1} is settled, at a cost of %.1f.%s",
                cost_in_steps(round.least), arrival);
    else
        pen_say(pen, INK_PLAIN, tags,
                "The frontier's %d cheapest tiles {1} are settled together, at costs of %.1f to "
                "%.1f.%s",
                round.settled, cost_in_steps(round.least), cost_in_steps(round.most), arrival);
}

static void teach(Pen *pen, FieldRound round, Gait gait) {
    paint_heading(pen, "One search for all");
    pen_wrap(pen, INK_DIM,
             "It spreads from the goal in rounds. Tiles less than a step apart in cost cannot help "
             "each other, so they settle at once. Creeps only follow the arrows.\n");
    paint_heading(pen, "This round");
    pen_print(pen, INK_PLAIN, "%4d settled\n%4d on the frontier\n", round.settled, round.waiting);
    paint_heading(pen, "A step costs");
    pen_print(pen, INK_PLAIN, "1, or 1.4 diagonally\n");
    if (gait != GAIT_FLY)
        pen_print(pen, INK_PLAIN, "×%d in mud%s\n", MUD_WEIGHT,
                  gait == GAIT_WARY ? ", more in fire" : "");
}

void defense_draw_round(const Picture *picture) {
    const FieldRecord *record = &records(picture)->field;
    int index = shown_step(picture).values[0];
    defense_draw_towers(picture);
    if (defense_gait(&record->creep) == GAIT_WARY)
        defense_draw_fire(picture);
    draw_growth(picture, record, index + 1);
    Tag creep = defense_tag_creep(picture, &record->creep);
    explain_round(picture, record, &creep);
    teach(&picture->scene->panel, record->rounds[index], defense_gait(&record->creep));
}
