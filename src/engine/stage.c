#include "engine/stage.h"

#include "engine/camera.h"
#include "engine/magnify.h"

enum {
    PANEL_LEAST_WIDTH = 27,
    PANEL_MOST_WIDTH = 52,
    PANEL_LEAST_HEIGHT = 5,
    PANEL_MOST_HEIGHT = 32,
    AIR = 4, // around the board, where there is room
    BOARD_LEAST_WIDTH = 30,
};

Scene stage_scene(const Match *match, const View *view, bool autopilot) {
    int seat = match->minds[match_persons_seat(match)].brain ? match_persons_seat(match) : 0;
    const Mind *rival = &match->minds[1 - seat];
    return (Scene){.world = &match->world,
                   .view = view,
                   .mind = &match->minds[seat],
                   .rival = rival->brain ? rival : NULL,
                   .autopilot = autopilot};
}

// Room is left for the panel even while it is off, so that `t` does not resize the board; but not
// if the view is to fit the board to the stage.
static bool can_magnify(const Scene *scene, Size stage) {
    const World *world = scene->world;
    Size extent = camera_extent(world->level->size, (Scale){MAGNIFIED_TILE, {1, 1}});
    if (!scene->view->zoomed_out || view_shows(scene->view, LAYER_THOUGHTS))
        extent.width += 1 + PANEL_LEAST_WIDTH;
    return !world->game->tile_cells && extent.width <= stage.width && extent.height <= stage.height;
}

// `room` is the board's part of the stage.
static Scale choose_scale(const Scene *scene, Size stage, Size room) {
    const World *world = scene->world;
    Size cells = can_magnify(scene, stage) ? MAGNIFIED_TILE : (Size){2, 1};
    if (world->game->tile_cells)
        cells = world->game->tile_cells(world, room);
    if (scene->view->zoomed_out)
        return camera_scale_to_fit(world->level->size, cells, room);
    return (Scale){cells, {1, 1}};
}

static Size board_extent(const Scene *scene, Size stage, Size room) {
    return camera_extent(scene->world->level->size, choose_scale(scene, stage, room));
}

Size stage_wanted_size(const Scene *scene, Size room) {
    // Room for the panel is kept while it is off, so that the frame holds still.
    Size board = board_extent(scene, room, room);
    return (Size){min_int(room.width, board.width + 1 + 2 * AIR + PANEL_MOST_WIDTH),
                  min_int(room.height, max_int(board.height + AIR, PANEL_MOST_HEIGHT))};
}

// Takes the panel's place out of `area`, and leaves the rest to the board.
static Rect place_panel(const Scene *scene, Rect *area) {
    Size stage = {area->width, area->height};
    Size beside = {stage.width - PANEL_LEAST_WIDTH - 1, stage.height};
    Size whole = board_extent(scene, stage, stage), board = board_extent(scene, stage, beside);
    int spare_rows = stage.height - whole.height;
    bool cramped = board.width > beside.width || board.width <= whole.width / 2;
    if (cramped && spare_rows >= PANEL_LEAST_HEIGHT) {
        area->height = whole.height;
        int margin = max_int(1, (stage.width - whole.width) / 2);
        return (Rect){area->x + margin, area->y + whole.height, stage.width - margin, spare_rows};
    }
    if (beside.width < BOARD_LEAST_WIDTH)
        return (Rect){0};

    int board_width = min_int(beside.width, board.width + AIR);
    int panel_width = min_int(PANEL_MOST_WIDTH, stage.width - board_width - 1);
    int margin = (stage.width - board_width - 1 - panel_width) / 2;
    int top = max_int(0, (stage.height - max_int(board.height, PANEL_MOST_HEIGHT - AIR)) / 2);
    area->x += margin;
    area->width = board_width;
    return (Rect){area->x + board_width + 1, area->y + top, panel_width, stage.height - top};
}

static Point find_focus(const Scene *scene) {
    const World *world = scene->world;
    if (scene->xray) {
        Tile tile = scene->xray->steps[scene->xray->shown].tile;
        if (tile > 0 && tile < size_area(world->level->size))
            return point_of(world->level->size, tile);
    }
    bool follows_cursor = view_has_cursor(scene->view, world->game) &&
                          (!scene->autopilot || scene->view->cursor_in_use);
    if (follows_cursor || !world->game->focus)
        return scene->view->cursor;
    return world->game->focus(world, scene->view);
}

// Arrows at the edges beyond which the board goes on.
static void mark_scrolling(const Board *board) {
    Rect visible = board->visible;
    Size extent = camera_extent((Size){visible.width, visible.height}, board->scale);
    const struct {
        bool goes_on;
        Point offset;
        wchar_t arrow;
    } edges[] = {
        {visible.y > 0, {extent.width / 2, 0}, L'▲'},
        {visible.x > 0, {0, extent.height / 2}, L'◄'},
        {visible.x + visible.width < board->size.width,
         {extent.width - 1, extent.height / 2},
         L'►'},
        {visible.y + visible.height < board->size.height,
         {extent.width / 2, extent.height - 1},
         L'▼'},
    };
    for (int index = 0; index < COUNT_OF(edges) && size_area(extent) > 0; index++) {
        Cell *cell = canvas_cell(board->canvas, point_add(board->origin, edges[index].offset));
        if (edges[index].goes_on && cell && (!cell->glyph || cell->glyph->depth < DEPTH_THING)) {
            *cell = cell_of(edges[index].arrow, INK_DIM | STYLE_REVERSE);
            cell->key = 'z';
        }
    }
}

static void draw_frame(const Board *board) {
    Size extent = camera_extent(board->size, board->scale);
    Rect frame = {board->origin.x - 1, board->origin.y - 1, extent.width + 2, extent.height + 2};
    const Cell *corner = canvas_cell(board->canvas, board->origin);
    bool has_wall = corner && corner->glyph && corner->glyph->depth == DEPTH_WALL;
    if (has_wall || !rect_contains(board->area, (Point){frame.x, frame.y}) ||
        !rect_contains(board->area, (Point){frame.x + frame.width - 1, frame.y + frame.height - 1}))
        return;
    canvas_outline(board->canvas, frame, INK_STONE);
}

static bool shows_cursor(const Scene *scene) {
    if (!view_has_cursor(scene->view, scene->world->game) || scene->xray)
        return false;
    return scene->view->cursor_in_use || (!scene->autopilot && !world_is_over(scene->world));
}

static void draw_board(Scene *scene) {
    scene->world->game->draw(scene);
    mark_scrolling(&scene->board);
    if (shows_cursor(scene))
        board_mark_cursor(&scene->board, scene->view->cursor);
}

static void draw_magnified(Scene *scene) {
    Board large = scene->board;
    Canvas drawing = {0};
    canvas_reset(&drawing, (Size){2 * large.size.width, large.size.height});
    scene->board = (Board){&drawing,
                           large.size,
                           {0, 0, drawing.size.width, drawing.size.height},
                           .visible = large.visible,
                           .scale = {{2, 1}, {1, 1}}};
    draw_board(scene);
    magnify(&drawing, large.canvas, large.origin);
    canvas_free(&drawing);
    scene->board = large;
}

void stage_draw(Scene *scene, Point *camera, Canvas *canvas, Rect area) {
    Size stage = {area.width, area.height};
    if (view_shows(scene->view, LAYER_THOUGHTS))
        scene->panel = pen_in(canvas, place_panel(scene, &area));
    scene->board = (Board){canvas, scene->world->level->size, area,
                           .scale = choose_scale(scene, stage, (Size){area.width, area.height})};
    camera_aim(&scene->board, find_focus(scene), camera);
    if (can_magnify(scene, stage))
        draw_magnified(scene);
    else
        draw_board(scene);
    if (scene->world->game->edge_is_wall)
        draw_frame(&scene->board);
}
