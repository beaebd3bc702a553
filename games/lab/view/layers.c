#include "lab/view/layers.h"

#include "engine/paint.h"
#include "lab/view/glyphs.h"

static bool is_zoomed_out(const Board *board) {
    return board_is_zoomed_out(board);
}

// Heading for the end, step by step, takes the diagonal steps first, as the jump did.
static void draw_jump(Board *board, Point from, Point to) {
    static const wchar_t *const lines[] = {L"│ ", L"──", L"│ ", L"──", L"╱ ", L"╲ ", L"╱ ", L"╲ "};
    static const char *const ascii[] = {"| ", "--", "| ", "--", "/ ", "\\ ", "/ ", "\\ "};
    const Glyph *glyph = &lab_glyphs[LAB_GLYPH_JUMP];
    for (Direction way; (way = direction_between(from, to)) != NO_DIRECTION;) {
        from = point_step(from, way);
        if (!point_equal(from, to))
            board_put_as(board, from, glyph, glyph->style, lines[way], ascii[way]);
    }
}

static void draw_closed(Board *board, const LabPicture *picture, Point at) {
    bool is_mud = picture->lab->grid.weight[tile_of(board->size, at)] > GRID_FLOOR;
    board_put_styled(board, at, &lab_glyphs[LAB_GLYPH_CLOSED],
                     lab_glyphs[is_mud ? LAB_GLYPH_MUD : LAB_GLYPH_CLOSED].style);
}

// Returns whether it marked the tile with something that leaves no room for the flow's arrow.
static bool draw_finding(Scene *scene, const LabPicture *picture, Point at) {
    Board *board = &scene->board;
    Finding finding = pathfinder_inspect(picture->finder, tile_of(board->size, at));
    bool shows_sets = scene->xray || view_shows(scene->view, LAYER_PATHS);
    bool has_room = finding.parent != NO_TILE && !is_zoomed_out(board);
    if (has_room && shows_sets && picture->finder->method == LAB_JPS)
        draw_jump(board, point_of(board->size, finding.parent), at);
    if (finding.kind == FINDING_OPEN && shows_sets) {
        bool is_new = scene->xray && finding.parent == picture->newest;
        board_put(board, at, &lab_glyphs[is_new ? LAB_GLYPH_OPENED : LAB_GLYPH_OPEN]);
        return true;
    }
    if (finding.kind != FINDING_CLOSED)
        return false;
    bool shows_parent = has_room && view_shows(scene->view, LAYER_VIEW);
    if (shows_sets || shows_parent) // the shade tells a parent's arrow from one of the flow
        draw_closed(board, picture, at);
    if (shows_parent)
        paint_arrow(board, at, direction_opposite(finding.arrival), &lab_glyphs[LAB_GLYPH_PARENT]);
    return shows_parent;
}

static void draw_terrain(Scene *scene, const LabPicture *picture, Point at) {
    Tile tile = tile_of(scene->board.size, at);
    uint8_t weight = picture->lab->grid.weight[tile];
    int glyph = weight == GRID_BLOCKED ? LAB_GLYPH_WALL
                : weight == GRID_FLOOR ? LAB_GLYPH_FLOOR
                                       : LAB_GLYPH_MUD;
    if (picture->lab->tiles[tile] == LAB_WATER_TILE)
        glyph = LAB_GLYPH_WATER;
    if (glyph != LAB_GLYPH_FLOOR || !is_zoomed_out(&scene->board))
        board_put(&scene->board, at, &lab_glyphs[glyph]);
}

static void draw_overlays(Scene *scene, const LabPicture *picture, Point at) {
    Board *board = &scene->board;
    Tile tile = tile_of(board->size, at);
    bool is_marked = picture->finder && draw_finding(scene, picture, at);
    if (!is_marked && picture->mind && !scene->xray && view_shows(scene->view, LAYER_FIELD))
        paint_arrow(board, at, flow_field_direction(picture->mind->field, tile),
                    &lab_glyphs[LAB_GLYPH_FLOW]);
    if (picture->lab->grid.weight[tile] > GRID_FLOOR && !is_zoomed_out(board))
        board_put(board, at, &lab_glyphs[LAB_GLYPH_MUD_EDGE]);
}

// Zoomed out, the board shows only a sample of the tiles, so only those are visited.
static void draw_each(Scene *scene, const LabPicture *picture,
                      void (*draw)(Scene *, const LabPicture *, Point)) {
    Rect visible = scene->board.visible;
    int stride = scene->board.scale.step;
    for (int y = visible.y; y < visible.y + visible.height; y += stride)
        for (int x = visible.x; x < visible.x + visible.width; x += stride)
            draw(scene, picture, (Point){x, y});
}

static void draw_tiles(Board *board, const Tile *tiles, int count, int glyph) {
    for (int index = 0; index < count; index++)
        board_put(board, point_of(board->size, tiles[index]), &lab_glyphs[glyph]);
}

static void draw_route(Board *board, const Grid *grid, const LabMind *mind) {
    const Glyph *glyph = &lab_glyphs[LAB_GLYPH_ROUTE];
    for (const Tile *tile = mind->route; tile < mind->route + mind->route_count; tile++)
        board_put_as(board, point_of(board->size, *tile), glyph, glyph->style, glyph->unicode,
                     grid->weight[*tile] > GRID_FLOOR ? "* " : glyph->ascii);
}

void lab_draw_layers(Scene *scene, const LabPicture *picture) {
    Board *board = &scene->board;
    draw_each(scene, picture, draw_terrain);
    draw_each(scene, picture, draw_overlays);
    const LabMind *mind = picture->mind;
    const LabState *state = picture->lab->state;
    if (mind && picture->finder && picture->finder->result == SEARCH_FOUND &&
        (scene->xray || view_shows(scene->view, LAYER_PATHS))) {
        draw_route(board, &picture->lab->grid, mind);
        draw_tiles(board, mind->corners, mind->corner_count, LAB_GLYPH_CORNER);
    }
    draw_tiles(board, &state->start, 1, LAB_GLYPH_START);
    draw_tiles(board, &state->goal, 1, LAB_GLYPH_GOAL);
    draw_tiles(board, &state->walker, state->run.steps > 0 && !scene->xray, LAB_GLYPH_WALKER);
    draw_tiles(board, &picture->newest, picture->newest != NO_TILE, LAB_GLYPH_NEWEST);
}
