#include "engine/stage.h"

#include "engine/camera.h"

enum {
    PANEL_LEAST_WIDTH = 27,
    PANEL_MOST_WIDTH = 52,
    PANEL_LEAST_HEIGHT = 5,
    PANEL_USUAL_HEIGHT = 19,
    PANEL_MOST_HEIGHT = 32,
    BOARD_LEAST_WIDTH = 30,
};

Scene stage_scene(const Match *match, const View *view, bool autopilot) {
    return (Scene){.world = &match->world,
                   .view = view,
                   .mind = &match->mind,
                   .rival = match->rival.brain ? &match->rival : NULL,
                   .autopilot = autopilot};
}

static Scale choose_scale(const Scene *scene, Size room) {
    const World *world = scene->world;
    Size cells = world->game->tile_cells ? world->game->tile_cells(world, room) : (Size){2, 1};
    if (scene->view->zoomed_out)
        return camera_scale_to_fit(world->level->size, cells, room);
    return (Scale){cells, {1, 1}};
}

static Size board_extent(const Scene *scene, Size room) {
    return camera_extent(scene->world->level->size, choose_scale(scene, room));
}

static bool wants_panel(const Scene *scene) {
    return view_shows(scene->view, LAYER_THOUGHTS);
}

Size stage_wanted_size(const Scene *scene, Size room) {
    // Room for the panel is kept while it is off, so that the frame holds still.
    Size board = board_extent(scene, room);
    return (Size){min_int(room.width, board.width + 2 * PANEL_MOST_WIDTH),
                  min_int(room.height, max_int(board.height + 4, PANEL_MOST_HEIGHT))};
}

// Takes the panel's place out of `area`, and leaves the rest to the board.
static Rect place_panel(const Scene *scene, Rect *area) {
    Size beside = {area->width - PANEL_LEAST_WIDTH - 1, area->height};
    Size whole = board_extent(scene, (Size){area->width, area->height});
    Size board = board_extent(scene, beside);
    int spare_rows = area->height - whole.height;
    bool cramped = board.width > beside.width || board.width < whole.width / 2 + 1;
    if (cramped && spare_rows >= PANEL_LEAST_HEIGHT) {
        area->height = whole.height;
        int margin = max_int(1, (area->width - whole.width) / 2);
        return (Rect){area->x + margin, area->y + whole.height, area->width - margin, spare_rows};
    }
    if (beside.width < BOARD_LEAST_WIDTH)
        return (Rect){0};

    int spare = max_int(0, beside.width - board.width);
    int padding = min_int(spare, 4); // either side of the board, for labels and for air
    int panel_width = min_int(PANEL_MOST_WIDTH, PANEL_LEAST_WIDTH + (spare - padding) * 2 / 3);
    int board_width = min_int(beside.width, board.width + padding);
    int margin = (area->width - board_width - 1 - panel_width) / 2;
    int top = (area->height - max_int(board.height, PANEL_USUAL_HEIGHT + area->height / 8)) / 2;
    top = max_int(0, top);
    Rect panel = {area->x + margin + board_width + 1, area->y + top, panel_width,
                  area->height - top};
    area->x += margin;
    area->width = board_width;
    return panel;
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

static bool shows_cursor(const Scene *scene) {
    if (!view_has_cursor(scene->view, scene->world->game) || scene->xray)
        return false;
    return scene->view->cursor_in_use || (!scene->autopilot && !world_is_over(scene->world));
}

void stage_draw(Scene *scene, Point *camera, Canvas *canvas, Rect area) {
    if (wants_panel(scene))
        scene->panel = pen_in(canvas, place_panel(scene, &area));
    scene->board = (Board){canvas, scene->world->level->size, area,
                           .scale = choose_scale(scene, (Size){area.width, area.height})};
    camera_aim(&scene->board, find_focus(scene), camera);
    scene->world->game->draw(scene);
    mark_scrolling(&scene->board);
    if (shows_cursor(scene))
        board_mark_cursor(&scene->board, scene->view->cursor);
}
