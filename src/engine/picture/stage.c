#include "engine/picture/stage.h"

#include "core/rect.h"
#include "engine/bot/bot_picture.h"
#include "engine/picture/camera.h"
#include "engine/picture/cursor.h"
#include "engine/picture/next.h"

enum {
    MOST_TILE_SIDE = 12,
    MOST_SQUARE_SIDE = 32, // of a board with axes
    AXIS_COLUMNS = 3,
    PANEL_LEAST_WIDTH = 26,
    PANEL_ROOMY_WIDTH = 34, // the least that a larger board must leave
    PANEL_MOST_WIDTH = 60,
    PANEL_LEAST_HEIGHT = 5,
    PANEL_ROOMY_HEIGHT = 18, // with this much under a board, it need not shrink for the panel
    GUTTER = 2,              // a rule and a margin
    AIR = 4,                 // around the board, where there is room
    BOARD_LEAST_WIDTH = 30,
    LEAST_HEIGHT_FOR_KEY = 36,
    MOST_KEY_HEIGHT = 20,
};

static const Glyph answer_glyph = {L"✓ ", "OK", INK_GREEN | STYLE_BOLD | STYLE_REVERSE, DEPTH_NEXT,
                                   "answer"};

static const Mind *for_the_game(const Mind *mind) {
    return mind->bot ? mind->understudy : mind->brain ? mind : NULL;
}

// An opponent's thinking is on show only where the game's own brains' would be.
static const Mind *find_bot_on_show(const Match *match, const View *view, bool autopilot,
                                    int seat) {
    const Mind *own = &match->minds[seat], *rival = &match->minds[1 - seat];
    bool shows_plan = autopilot || view->hint || view->agent == AGENT_AUTOPILOT ||
                      view->layers & match->world.game->plan_layers;
    if (rival->bot && (match_is_rivals_turn(match) || mind_has_forfeited(rival)))
        return rival;
    return own->bot && shows_plan && !match_is_rivals_turn(match) ? own : NULL;
}

Scene stage_scene(const Match *match, const View *view, bool autopilot) {
    int seat = match->minds[match_persons_seat(match)].brain ? match_persons_seat(match) : 0;
    return (Scene){.world = &match->world,
                   .view = view,
                   .mind = for_the_game(&match->minds[seat]),
                   .rival = for_the_game(&match->minds[1 - seat]),
                   .bot = find_bot_on_show(match, view, autopilot, seat),
                   .names = {match->autopilot->name, match->guest ? match->guest->name : NULL},
                   .autopilot = autopilot,
                   .phase = PHASES};
}

void stage_find_verdict(const Match *match, char *verdict, size_t size) {
    View view;
    Canvas canvas = {0};
    view_open(&view, &match->world);
    canvas_reset(&canvas, (Size){2, 1});
    Scene scene = stage_scene(match, &view, true);
    stage_draw(&scene, &canvas, (Rect){0, 0, 2, 1});
    snprintf(verdict, size, "%s", scene.verdict);
    canvas_free(&canvas);
    view_close(&view);
}

const char *stage_record_xray(const Scene *scene, Xray *xray) {
    const Game *game = scene->world->game;
    bool is_bots = scene->bot && view_inspects_autopilot(scene->view, game);
    return is_bots ? bot_record_xray(scene, xray) : game->xray(scene, xray);
}

static Scale scale_for(const Scene *scene, Medium medium, Size room) {
    const World *world = scene->world;
    Size size = world->level->size;
    Size beside_axis = {room.width - AXIS_COLUMNS, room.height};
    Scale scale = world->game->has_axes
                      ? camera_enlarge(size, beside_axis, MOST_SQUARE_SIDE, MEDIUM_UNICODE)
                      : camera_enlarge(size, room, MOST_TILE_SIDE, medium);
    return scene->view->zoomed_out ? camera_shrink(size, scale, room) : scale;
}

// The cells left of the tiles and above them. With no row to spare, a tall tile can carry its
// column's name itself.
static Size axes_margin(const Scene *scene, Scale scale, int rows) {
    if (!scene->world->game->has_axes || scale.pixels.width == 1)
        return (Size){0, 0};
    bool has_spare_row = camera_extent(scene->world->level->size, scale).height < rows;
    return (Size){AXIS_COLUMNS, has_spare_row || scale.pixels.height == 2};
}

static Size extent_with_axes(const Scene *scene, Scale scale, Size stage) {
    Size tiles = camera_extent(scene->world->level->size, scale);
    Size axes = axes_margin(scene, scale, stage.height);
    return (Size){tiles.width + axes.width, tiles.height + axes.height};
}

typedef struct {
    Scale scale;
    Rect board, panel; // counted from the stage's corner; the panel may be empty
} Plot;

static Plot plot_beside(const Scene *scene, Medium medium, Size stage) {
    Size room = {stage.width - GUTTER - PANEL_LEAST_WIDTH, stage.height};
    Size roomy = {stage.width - GUTTER - PANEL_ROOMY_WIDTH, stage.height};
    Scale scale = scale_for(scene, medium, stage.width > 100 ? roomy : room);
    int width = min_int(room.width, extent_with_axes(scene, scale, stage).width);
    int spare = stage.width - width - GUTTER;
    int panel = clamp_int(spare - clamp_int(spare - PANEL_LEAST_WIDTH - 2, 0, AIR),
                          PANEL_LEAST_WIDTH, PANEL_MOST_WIDTH);
    return (Plot){scale,
                  {0, 0, stage.width - GUTTER - panel, stage.height},
                  {stage.width - panel, 0, panel, stage.height}};
}

// The panel stands beside the board, or under one that is too wide for that.
static Plot plot_stage(const Scene *scene, Medium medium, Size stage) {
    Plot alone = {scale_for(scene, medium, stage), {0, 0, stage.width, stage.height}};
    const Game *game = scene->world->game;
    if (!view_shows(scene->view, LAYER_THOUGHTS) &&
        !(game->has_panel && game->has_panel(scene->world)))
        return alone;
    Plot beside = plot_beside(scene, medium, stage);
    Size whole = extent_with_axes(scene, alone.scale, stage),
         part = extent_with_axes(scene, beside.scale, stage);
    bool is_cramped = part.width > beside.board.width || part.width <= whole.width / 2;
    int rows_needed = is_cramped ? PANEL_LEAST_HEIGHT : PANEL_ROOMY_HEIGHT;
    if ((is_cramped || part.width < whole.width) && stage.height - whole.height >= rows_needed) {
        int margin = max_int(1, (stage.width - whole.width) / 2);
        alone.board.height = whole.height;
        alone.panel =
            (Rect){margin, whole.height, stage.width - margin, stage.height - whole.height};
        return alone;
    }
    // A board that has been zoomed out to fit is narrow, but not for want of anything to show.
    int wanted = max_int(part.width, 2 * scene->world->level->size.width);
    return beside.board.width < min_int(BOARD_LEAST_WIDTH, wanted) ? alone : beside;
}

Size stage_board_extent(const Scene *scene, Medium medium, Size stage) {
    return extent_with_axes(scene, plot_stage(scene, medium, stage).scale, stage);
}

static void open_panel(Scene *scene, Canvas *canvas, Rect panel, bool is_beside) {
    if (is_beside)
        canvas_fill(canvas, (Rect){panel.x - GUTTER, panel.y, 1, panel.height}, L'│', INK_FAINT);
    if (is_beside && panel.width > PANEL_LEAST_WIDTH)
        panel.width--;
    if (is_beside && panel.height > 20)
        panel = (Rect){panel.x, panel.y + 1, panel.width, panel.height - 1};
    if (is_beside && scene->wants_key && panel.height >= LEAST_HEIGHT_FOR_KEY) {
        int rows = min_int(MOST_KEY_HEIGHT, panel.height / 3) & ~1;
        panel.height -= rows + 1;
        canvas_fill(canvas, (Rect){panel.x, panel.y + panel.height, panel.width, 1}, L'─',
                    INK_FAINT);
        scene->key = pen_in(canvas, (Rect){panel.x, panel.y + panel.height + 1, panel.width, rows});
    }
    scene->panel = pen_in(canvas, panel);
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
    return world->game->focus(scene);
}

// A painted board's floor shows where it ends; any other needs a line, unless it has a wall.
static void draw_frame(const Board *board) {
    Size extent = camera_extent(board->size, board->scale);
    Rect frame = {board->origin.x - 1, board->origin.y - 1, extent.width + 2, extent.height + 2};
    const Cell *corner = canvas_cell(board->canvas, board->origin);
    bool has_wall = corner && corner->glyph && corner->glyph->depth == DEPTH_WALL;
    if (has_wall || board_is_painted(board) || !board_is_whole(board))
        return;
    bool has_sides =
        frame.x >= board->area.x && frame.x + frame.width <= board->area.x + board->area.width;
    bool has_ends =
        frame.y >= board->area.y && frame.y + frame.height <= board->area.y + board->area.height;
    if (has_sides && has_ends)
        canvas_outline(board->canvas, frame, INK_STONE);
    for (int side = 0; side < 2 && has_sides && !has_ends; side++)
        canvas_fill(board->canvas,
                    (Rect){frame.x + side * (frame.width - 1), board->origin.y, 1, extent.height},
                    L'│', INK_STONE);
}

static bool shows_cursor(const Scene *scene) {
    if (!view_has_cursor(scene->view, scene->world->game) || scene->xray)
        return false;
    return scene->view->cursor_in_use || (!scene->autopilot && !world_is_over(scene->world));
}

static void draw_board(Scene *scene) {
    const World *world = scene->world;
    Board *board = &scene->board;
    board_begin(board);
    if (scene->bot)
        bot_draw(scene);
    else
        world->game->draw(scene);
    if (world->game->effects && !scene->xray)
        effects_draw(board, world->game->effects, world->happenings);
    const Quiz *quiz = scene->quiz;
    scene->next.is_set &= !quiz || quiz->is_answered;
    if (quiz && quiz->is_on_board && quiz->is_answered)
        board_put(board, quiz->answer, &answer_glyph);
    if (scene->recorded)
        scene->next = *scene->recorded;
    next_draw(scene);
    Point cursor = quiz ? quiz->guess : scene->view->cursor;
    bool has_cursor = quiz ? quiz->is_on_board : shows_cursor(scene);
    cursor_finish_board(board, has_cursor ? &cursor : NULL, world->game->has_axes);
    if (world->game->edge_is_wall)
        draw_frame(board);
}

static void aim_camera(Scene *scene) {
    Board *board = &scene->board;
    Rect area = board->area;
    Size axes = axes_margin(scene, board->scale, area.height);
    Point focus = find_focus(scene);
    board->area = (Rect){area.x + axes.width, area.y + axes.height, area.width - axes.width,
                         area.height - axes.height};
    camera_aim(board, scene->view->pointing && shows_cursor(scene) ? NULL : &focus,
               &scene->view->kept->camera);
    board->area = area;
}

void stage_draw(Scene *scene, Canvas *canvas, Rect area) {
    const View *view = scene->view;
    Plot plot = plot_stage(scene, canvas->medium, (Size){area.width, area.height});
    if (plot.panel.width > 0)
        open_panel(scene, canvas, rect_moved(plot.panel, (Point){area.x, area.y}),
                   plot.panel.y == 0);
    scene->board = (Board){canvas,
                           scene->world->level->size,
                           rect_moved(plot.board, (Point){area.x, area.y}),
                           .scale = plot.scale,
                           .tick = scene->world->now->tick,
                           .phase = scene->phase,
                           .trails = view->kept->trails};
    aim_camera(scene);
    draw_board(scene);
    unsigned occasion = view->layers | (scene->xray ? LAYER_BIT(LAYER_COUNT) : 0);
    legend_update(&view->kept->legend, &scene->board, bot_glyphs, occasion);
    legend_update(&view->kept->legend, &scene->board, scene->world->game->glyphs, occasion);
}
