#include "lab/view/layers.h"

#include "engine/picture/callout.h"
#include "engine/picture/figure.h"
#include "engine/picture/next.h"
#include "engine/picture/paint.h"
#include "engine/picture/route.h"
#include "lab/view/glyphs.h"
#include "lab/view/xray.h"

enum { GLOWING_TILES = 24, LEAST_WIDTH_FOR_NUMBERS = 5 };

// The ripple has no paper of its own, so it shows through a search's tint.
static void draw_ground(Board *board, Point at, const Glyph *glyph) {
    if (!board_is_painted(board)) {
        board_put(board, at, glyph);
        return;
    }
    paint_tint(board, at, glyph, style_paper(glyph->style));
    if (!board_is_zoomed_out(board))
        board_put_styled(board, at, glyph, style_shade(glyph->style, 3));
}

static void draw_terrain(Board *board, const Lab *lab, Point at) {
    Tile tile = tile_of(board->size, at);
    if (lab->grid.weight[tile] == GRID_BLOCKED)
        board_put(board, at, &lab_glyphs[LAB_GLYPH_WALL]);
    else if (lab->tiles[tile] == LAB_WATER_TILE)
        draw_ground(board, at, &lab_glyphs[LAB_GLYPH_WATER]);
    else if (lab->grid.weight[tile] > GRID_FLOOR)
        draw_ground(board, at, &lab_glyphs[LAB_GLYPH_MUD]);
}

// Heading for the end, step by step, takes the diagonal steps first, as the jump did.
static void draw_jump(Board *board, Point from, Point to) {
    const Glyph *glyph = &lab_glyphs[LAB_GLYPH_JUMP];
    for (Direction way; (way = direction_between(from, to)) != NO_DIRECTION;) {
        Point next = point_step(from, way);
        if (board_is_painted(board))
            route_link(board, from, next, glyph, glyph->style);
        else if (!point_equal(next, to))
            board_put_as(board, next, glyph, glyph->style, L": ", ": ");
        from = next;
    }
}

// Once the search has ended, its frontier gives way to the route.
static void tint_finding(Board *board, const LabPicture *picture, Point at, bool is_open) {
    if (lab_shows_oversight(picture) &&
        oversight_overestimates(picture->finder, picture->mind->field, tile_of(board->size, at)))
        board_put(board, at, &lab_glyphs[is_open ? LAB_GLYPH_TOO_HIGH_OPEN : LAB_GLYPH_TOO_HIGH]);
    else if (is_open && lab_shows_route(picture))
        board_put_styled(board, at, &lab_glyphs[LAB_GLYPH_OPEN], INK_BLUE | ON(RGB(0, 1, 2)));
    else
        board_put(board, at, &lab_glyphs[is_open ? LAB_GLYPH_OPEN : LAB_GLYPH_CLOSED]);
}

// A large tile has room for the number by which it is ranked.
static void write_rank_number(Board *board, const LabPicture *picture, Tile tile, Tag look) {
    Size cells = board_tile_cells(board);
    if (cells.width < LEAST_WIDTH_FOR_NUMBERS)
        return;
    char text[32] = "";
    text_append(text, sizeof text, "%.1f",
                cost_in_steps(pathfinder_inspect(picture->finder, tile).f));
    if (text_width(text) < cells.width)
        board_sketch(board, point_of(board->size, tile),
                     (Point){(cells.width - text_width(text)) / 2, cells.height - 1}, look.glyph,
                     look.style, text);
}

static void draw_finding(Scene *scene, const LabPicture *picture, Point at) {
    Board *board = &scene->board;
    Tile tile = tile_of(board->size, at);
    Inspection inspection = pathfinder_inspect(picture->finder, tile);
    bool is_open = inspection.kind == INSPECTED_OPEN;
    bool shows_parent = inspection.parent != NO_TILE && !board_is_zoomed_out(board);
    if (shows_parent && !is_open && view_shows(scene->view, LAYER_VIEW))
        paint_side_arrow(board, at, direction_opposite(inspection.arrival),
                         &lab_glyphs[LAB_GLYPH_PARENT], lab_glyphs[LAB_GLYPH_PARENT].style);
    if (inspection.kind == INSPECTED_UNSEEN || !lab_shows_search(scene))
        return;
    tint_finding(board, picture, at, is_open);
    if (shows_parent && picture->finder->method == LAB_JPS)
        draw_jump(board, point_of(board->size, inspection.parent), at);
    if (!is_open || picture->open.count == 0)
        return;
    write_rank_number(board, picture, tile,
                      (Tag){&lab_glyphs[LAB_GLYPH_OPEN], style_shade(INK_SKY, SHADE_COUNT - 1)});
    if (shows_parent && inspection.parent == picture->newest)
        board_put(board, at, &lab_glyphs[LAB_GLYPH_OPENED]);
}

// Zoomed out, the board shows only a sample of the tiles, so only those are visited.
static void draw_tiles(Scene *scene, const LabPicture *picture) {
    Board *board = &scene->board;
    Rect visible = board->visible;
    bool shows_flow = picture->mind && !scene->xray && view_shows(scene->view, LAYER_FIELD);
    for (int y = visible.y; y < visible.y + visible.height; y += board->scale.step) {
        for (int x = visible.x; x < visible.x + visible.width; x += board->scale.step) {
            Point at = {x, y};
            draw_terrain(board, picture->lab, at);
            if (picture->finder)
                draw_finding(scene, picture, at);
            if (shows_flow)
                paint_arrow(board, at,
                            flow_field_direction(picture->mind->field, tile_of(board->size, at)),
                            &lab_glyphs[LAB_GLYPH_FLOW]);
        }
    }
}

// A frontier is too thin for a sample to find, so each of its tiles marks the one sampled for it.
static void draw_distant_frontier(Board *board, OpenList open) {
    int step = board->scale.step;
    for (int index = 0; index < open.count; index++) {
        Point at = point_of(board->size, open.tiles[index]);
        Point gap = point_subtract(at, board_first(board));
        if (board_shows(board, at))
            board_put(board, point_subtract(at, (Point){gap.x % step, gap.y % step}),
                      &lab_glyphs[LAB_GLYPH_OPEN]);
    }
}

// The latest expansions glow, which shows where the search is at work.
static void draw_glow(Board *board, const Pathfinder *finder) {
    int expanded = pathfinder_expanded_count(finder);
    for (int age = 0; age < min_int(expanded, GLOWING_TILES); age++)
        paint_tint(board, point_of(board->size, pathfinder_expanded(finder, expanded - 1 - age)),
                   &lab_glyphs[LAB_GLYPH_CLOSED],
                   age < GLOWING_TILES / 3 ? RGB(0, 0, 3) : RGB(0, 0, 2));
}

static void draw_search_at_work(Board *board, const LabPicture *picture) {
    if (board_tile_cells(board).width > 2) // it is more than a small terminal should be sent
        draw_glow(board, picture->finder);
    if (board->scale.step > 1)
        draw_distant_frontier(board, picture->open);
    for (int index = 1; index < picture->ranked; index++) {
        Tag rank = lab_rank_tag(index + 1);
        board_put_tag(board, point_of(board->size, picture->open.tiles[index]), &rank);
        write_rank_number(board, picture, picture->open.tiles[index],
                          (Tag){rank.glyph, style_shade(INK_SKY, SHADE_COUNT - 1)});
    }
}

// The two parts of a tile's rank: the way to it, and the estimate, which sees no walls.
static void draw_reckoning(Board *board, const LabPicture *picture, const Xray *xray) {
    const Pathfinder *finder = picture->finder;
    const Glyph *so_far = &lab_glyphs[LAB_GLYPH_SO_FAR],
                *estimate = &lab_glyphs[LAB_GLYPH_ESTIMATE];
    LabWay way = lab_xray_way_to(xray, picture->newest);
    route_draw_evenly(board, way.tiles, way.count, so_far, so_far->style);
    if (finder->query.weight == 0)
        return;
    Point from = point_of(board->size, picture->newest),
          to = point_of(board->size, finder->query.goal);
    if (board_is_painted(board))
        route_link(board, from, to, estimate, estimate->style);
    else
        paint_line(board, from, to, NULL, estimate, estimate->style);
}

static void put_each(Board *board, const Tile *tiles, int count, int glyph) {
    for (int index = 0; index < count; index++)
        board_put(board, point_of(board->size, tiles[index]), &lab_glyphs[glyph]);
}

// Two lines could be told apart only by colour, so without papers the shortest is beads.
static void draw_shortest(Board *board, const Oversight *oversight) {
    const Glyph *glyph = &lab_glyphs[LAB_GLYPH_SHORTEST];
    if (board_is_painted(board))
        route_draw_boldly(board, oversight->shortest, oversight->shortest_count, glyph,
                          glyph->style);
    else
        put_each(board, oversight->shortest, oversight->shortest_count, LAB_GLYPH_SHORTEST);
}

static void draw_routes(Board *board, const LabPicture *picture) {
    const LabMind *mind = picture->mind;
    const Glyph *glyph = &lab_glyphs[LAB_GLYPH_ROUTE];
    if (lab_shows_oversight(picture))
        draw_shortest(board, &mind->oversight);
    route_draw_boldly(board, mind->route, mind->route_count, glyph, glyph->style | STYLE_BOLD);
    int steps = picture->lab->state->run.steps;
    if (picture->walks && steps < mind->route_count &&
        mind->route[steps] == picture->lab->state->walker)
        route_draw_boldly(board, mind->route, steps + 1, glyph,
                          board_is_painted(board) ? style_shade(glyph->style, 3) : INK_DIM);
    put_each(board, mind->corners + 1, mind->corner_count - 2, LAB_GLYPH_CORNER);
}

static void draw_walker(Scene *scene, const LabPicture *picture) {
    Size size = scene->board.size;
    Point at = point_of(size, picture->lab->state->walker);
    Point ahead = scene->next.is_set ? scene->next.at : point_of(size, picture->lab->state->goal);
    figure_draw(&scene->board, at,
                &(Figure){lab_tag(LAB_GLYPH_WALKER), ahead.x < at.x ? WEST : EAST, .id = 1});
}

static void draw_oversight(Board *board, const Oversight *oversight) {
    if (oversight->tile == NO_TILE)
        return;
    Point at = point_of(board->size, oversight->tile);
    Tag words = tag_labelled(
        &lab_glyphs[LAB_GLYPH_OVERSIGHT], INK_GREEN | STYLE_BOLD | ON(PAPER_SCREEN), "%s",
        oversight->kind == OVERSIGHT_LEFT_OPEN ? "left open" : "closed too soon");
    board_put(board, at, words.glyph);
    if (board_tile_cells(board).width > 2)
        callout_draw(board, at, &words);
}

void lab_draw_layers(Scene *scene, const LabPicture *picture) {
    Board *board = &scene->board;
    const LabState *state = picture->lab->state;
    draw_tiles(scene, picture);
    if (scene->xray && picture->open.count > 0)
        draw_reckoning(board, picture, scene->xray);
    if (lab_shows_search(scene) && picture->open.count > 0)
        draw_search_at_work(board, picture);
    if (scene->next.is_set && picture->open.count > 0 && board_is_painted(board))
        write_rank_number(board, picture, picture->open.tiles[0], tag_of(&next_glyph));
    if (lab_shows_search(scene) && lab_shows_route(picture))
        draw_routes(board, picture);
    put_each(board, &state->start, 1, LAB_GLYPH_START);
    put_each(board, &state->goal, 1, LAB_GLYPH_GOAL);
    put_each(board, &picture->newest, picture->newest != NO_TILE, LAB_GLYPH_NEWEST);
    if (picture->walks)
        draw_walker(scene, picture);
    if (lab_shows_oversight(picture))
        draw_oversight(board, &picture->mind->oversight);
}
