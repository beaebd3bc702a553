#include "defense/view/xray.h"

#include "ai/cost_map.h"

enum { COST_TENTHS, WEIGHT }; // a step's values

typedef struct {
    FlowField *field;
    Gait gait;
    int32_t *step_of; // the step that settles each tile, counted from 1; 0 if none does
} Growth;

const char *defense_xray(const Scene *scene, Xray *xray) {
    static const char *const owners[GAITS] = {"walkers", "wary", "flyers"};
    const DefenseState *state = scene->world->self;
    Creep subject = defense_picture(scene).creep;
    const Creep *creep = &subject;
    int destination = creep ? creep->destination : defense_walkers_destination(state);
    Growth *growth = xray->memory = ARENA_NEW(&xray->arena, Growth);
    growth->gait = creep ? defense_gait(creep) : GAIT_WALK;
    growth->field = flow_field_new(state->layout.size, &xray->arena);
    growth->step_of = ARENA_ARRAY(&xray->arena, int32_t, size_area(state->layout.size));
    const Grid *grid = &state->grids[growth->gait];
    defense_build_field(growth->field, &state->layout, grid, destination);
    snprintf(xray->title, sizeof xray->title, "flow field of the %s", owners[growth->gait]);
    for (int index = 0; index < flow_field_settled_count(growth->field); index++) {
        Tile tile = flow_field_settled(growth->field, index);
        Direction direction = flow_field_direction(growth->field, tile);
        int tenths = cost_in_tenths(flow_field_cost(growth->field, tile));
        Tile from = direction == NO_DIRECTION ? NO_TILE : tile + grid->offset[direction];
        growth->step_of[tile] = index + 1;
        bool landmark = scene->world->level->tiles[tile] == 'S' || (creep && creep->tile == tile);
        int weight = from == NO_TILE ? 0 : grid->weight[from];
        xray_add(xray, (XrayStep){XRAY_EXPAND, .landmark = landmark, .tile = tile, .from = from,
                                  .values = {[COST_TENTHS] = tenths, [WEIGHT] = weight}});
    }
    return NULL;
}

static bool is_settled(const Xray *xray, Tile tile) {
    int step = ((const Growth *)xray->memory)->step_of[tile];
    return step > 0 && step <= xray->shown + 1;
}

static bool is_on_frontier(const Xray *xray, const Grid *grid, Tile tile) {
    for (int direction = 0; direction < EIGHT_WAYS; direction++)
        if (grid_can_step(grid, tile, direction) &&
            is_settled(xray, tile + grid->offset[direction]))
            return grid->weight[tile] != GRID_BLOCKED;
    return false;
}

static void draw_growth(const Picture *picture) {
    Board *board = &picture->scene->board;
    const Xray *xray = picture->scene->xray;
    const Growth *growth = xray->memory;
    const Grid *grid = &picture->state->grids[growth->gait];
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Tile tile = tile_of(board->size, at);
        Direction direction = flow_field_direction(growth->field, tile);
        if (!is_settled(xray, tile) && is_on_frontier(xray, grid, tile))
            board_put(board, at, &defense_glyphs[LOOK_FRONTIER]);
        else if (is_settled(xray, tile))
            paint_arrow(board, at, direction, &defense_glyphs[LOOK_FIELD]);
    }
    // The way home from the tile in hand, which is all that a creep there will ever read.
    for (Tile tile = xray->steps[xray->shown].tile; flow_field_cost(growth->field, tile) > 0;) {
        Direction direction = flow_field_direction(growth->field, tile);
        paint_arrow(board, point_of(board->size, tile), direction, &defense_glyphs[LOOK_ROUTE]);
        tile += grid->offset[direction];
    }
    board_highlight(board, point_of(board->size, xray->steps[xray->shown].tile), STYLE_REVERSE);
}

static void explain_step(const Picture *picture) {
    Scene *scene = picture->scene;
    XrayStep step = scene->xray->steps[scene->xray->shown];
    Point at = point_of(scene->board.size, step.tile);
    if (step.from == NO_TILE) {
        pen_print(&scene->why, INK_PLAIN, "The goal at %d,%d costs 0. The field grows from here.",
                  at.x, at.y);
        return;
    }
    Point from = point_of(scene->board.size, step.from);
    int terrain = ((const Growth *)scene->xray->memory)->gait == GAIT_FLY
                      ? GRID_FLOOR
                      : picture->state->layout.terrain.weight[step.from];
    pen_print(&scene->why, INK_PLAIN,
              "%s%d,%d is settled at %d.%d: its cheapest way is %s to %d,%d",
              level_tile(scene->world->level, at) == 'S' ? "The spawn at " : "", at.x, at.y,
              step.values[COST_TENTHS] / 10, step.values[COST_TENTHS] % 10,
              paint_arrow_text(direction_between(at, from)), from.x, from.y);
    if (step.values[WEIGHT] > GRID_FLOOR)
        pen_print(&scene->why, INK_ORANGE, " (%s ×%d)",
                  step.values[WEIGHT] > terrain ? "fire" : "mud", step.values[WEIGHT]);
    pen_print(&scene->why, INK_PLAIN, ".");
}

void defense_draw_xray(const Picture *picture) {
    Pen *pen = &picture->scene->panel;
    draw_growth(picture);
    explain_step(picture);
    pen_print(pen, STYLE_BOLD, "FLOW FIELD\n\n");
    pen_wrap(pen, INK_PLAIN,
             "One search spreads from the goal, cheapest tiles first. Each tile points at the "
             "neighbour that it was reached from, and every creep just follows the arrows.");
    pen_print(pen, INK_DIM, "\n\nstraight step  1\ndiagonal       1.4\nmud            ×%d\n",
              MUD_WEIGHT);
}
