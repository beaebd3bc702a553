#include "lab/view/panel.h"

#include <math.h>

#include "engine/picture/next.h"
#include "engine/picture/paint.h"
#include "lab/view/glyphs.h"
#include "lab/view/methods.h"
#include "lab/view/why.h"

enum {
    FEW_RANKED = 4,
    MOST_RANKED = 9,
    LINES_BESIDE_THE_LIST = 12, // its headings, and the table of searches
    TABLE_WIDTH = 26,
    LEAST_BAR = 6,
};

typedef void Section(Pen *pen, const Scene *scene, const LabPicture *picture);

static bool has_room_for_bars(const Pen *panel) {
    return panel->area.width >= TABLE_WIDTH + 2 + LEAST_BAR;
}

// Every row changes at every tick, so a small terminal, which may be a slow one, gets few.
int lab_open_list_rows(const Pen *panel) {
    int most = has_room_for_bars(panel) ? MOST_RANKED : FEW_RANKED;
    return panel->area.height ? clamp_int(panel->area.height - LINES_BESIDE_THE_LIST, 2, most) : 0;
}

static void write_cost(Pen *pen, Style style, int width, Cost cost) {
    double steps = cost_in_steps(cost);
    pen_print(pen, style, "%*.*f", width, steps < 999 ? 1 : 0, steps);
}

static bool has_estimate(const Pathfinder *finder) {
    return finder->query.weight > 0;
}

static Cost to_a_tenth(Cost cost) {
    return (10 * cost + COST_STRAIGHT / 2) / COST_STRAIGHT * COST_STRAIGHT / 10;
}

// In a sum it takes up the rounding, so that the figures add up as they are shown.
static Cost shown_so_far(const Pathfinder *finder, Inspection inspection) {
    bool sums = has_estimate(finder) && finder->method != LAB_GREEDY;
    return sums ? to_a_tenth(inspection.f) - to_a_tenth(inspection.h) : inspection.g;
}

// Where there is room, a bar shows the cost so far and the estimate end to end.
static void write_sum_bar(Pen *pen, const Pathfinder *finder, Inspection inspection, Cost most) {
    int width = pen_columns_left(pen) - 2;
    if (!has_room_for_bars(pen) || most == 0)
        return;
    int whole = (int)((inspection.f * width + most / 2) / most);
    int spent = finder->method == LAB_GREEDY ? 0 : (int)(inspection.g * width / most);
    pen->at.x += 2;
    for (int column = 0; column < whole; column++)
        pen_print(pen, column < spent ? INK_BLUE : INK_PURPLE, "%s", column < spent ? "━" : "─");
}

static void write_open_tile(Pen *pen, const Scene *scene, const LabPicture *picture, int index) {
    const Pathfinder *finder = picture->finder;
    Inspection inspection = pathfinder_inspect(finder, picture->open.tiles[index]);
    Tag tag = index == 0 && scene->next.is_set ? next_tag(scene) : lab_rank_tag(index + 1);
    Style ranked = index == 0 ? INK_NEXT | STYLE_BOLD : INK_PLAIN;
    pen->at.x += index > 0 && !board_is_painted(&scene->board);
    pen_tag(pen, &tag);
    pen_column(pen, 3);
    bool sums = has_estimate(finder) && finder->method != LAB_GREEDY;
    bool matches_bar = sums && has_room_for_bars(pen);
    write_cost(pen,
               matches_bar            ? INK_BLUE
               : has_estimate(finder) ? INK_PLAIN
                                      : ranked,
               6, shown_so_far(finder, inspection));
    if (has_estimate(finder))
        write_cost(pen, matches_bar ? INK_PURPLE : sums ? INK_PLAIN : ranked, 10, inspection.h);
    if (sums)
        write_cost(pen, ranked, 7, inspection.f);
    write_sum_bar(pen, finder, inspection,
                  pathfinder_inspect(finder, picture->open.tiles[picture->ranked - 1]).f);
    pen_print(pen, INK_PLAIN, "\n");
}

static void write_open_list(Pen *pen, const Scene *scene, const LabPicture *picture) {
    const Pathfinder *finder = picture->finder;
    paint_heading(pen, "Waiting tiles, next first");
    pen_print(pen, INK_DIM, "   %s\n",
              finder->method == LAB_BFS      ? " steps from the start"
              : !has_estimate(finder)        ? "  cost so far"
              : finder->method == LAB_GREEDY ? "so far  estimate"
                                             : "so far +estimate  = sum");
    for (int index = 0; index < picture->ranked; index++)
        write_open_tile(pen, scene, picture, index);
    if (picture->open.count > picture->ranked)
        pen_print(pen, INK_DIM, "   and %d more", picture->open.count - picture->ranked);
    // The list keeps its height, so that what is below holds still.
    pen->at = (Point){0, pen->at.y + 1 + lab_open_list_rows(&scene->panel) - picture->ranked};
}

static void write_trial(Pen *pen, const LabPicture *picture, LabMethod method, int most_expanded) {
    const LabMind *mind = picture->mind;
    const LabTrial *trial = &mind->trials[method];
    const char *obstacle = method == LAB_JPS ? lab_jump_obstacle(picture->lab) : NULL;
    Style style = method == mind->used ? INK_GOLD | STYLE_BOLD : INK_PLAIN;
    pen_print(pen, style, "%s%-8s", method == mind->used ? "►" : " ",
              lab_methods[method].short_name);
    if (obstacle) {
        pen_print(pen, INK_DIM, "  not with %s\n", obstacle);
        return;
    }
    char excess[16] = "";
    if (trial->cost == COST_UNREACHED)
        pen_print(pen, style, "%6s", "none");
    else
        write_cost(pen, style, 6, trial->cost);
    if (trial->cost != COST_UNREACHED && lab_percent_longer(mind, method))
        text_append(excess, sizeof excess, " +%d%%", lab_percent_longer(mind, method));
    char expanded[16] = "";
    text_append(expanded, sizeof expanded, " %d", trial->expanded);
    if (pen->at.x + text_width(excess) + text_width(expanded) <= TABLE_WIDTH)
        pen_print(pen, INK_ORANGE, "%s", excess);
    pen_print(pen, style, "%*s  ", TABLE_WIDTH - pen->at.x, expanded);
    if (pen_columns_left(pen) >= LEAST_BAR)
        paint_bar(pen, trial->expanded, most_expanded, pen_columns_left(pen),
                  method == mind->used ? INK_GOLD : INK_BLUE);
    pen_print(pen, INK_PLAIN, "\n");
}

static double straight_length(const LabMind *mind, Size size) {
    double length = 0;
    for (int index = 1; index < mind->corner_count; index++)
        length += sqrt(point_distance_squared(point_of(size, mind->corners[index - 1]),
                                              point_of(size, mind->corners[index])));
    return length;
}

static void write_table(Pen *pen, const Scene *scene, const LabPicture *picture) {
    const LabMind *mind = picture->mind;
    int most_expanded = 0, lines = mind->corner_count - 1;
    for (LabMethod method = 0; method < LAB_METHOD_COUNT; method++)
        if (method != LAB_JPS || !lab_jump_obstacle(picture->lab))
            most_expanded = max_int(most_expanded, mind->trials[method].expanded);
    paint_heading(pen, "How each search ends");
    pen_print(pen, INK_DIM, "%15s%11s\n", "length", "expanded");
    for (LabMethod method = 0; method < LAB_METHOD_COUNT; method++)
        write_trial(pen, picture, method, most_expanded);
    if (mind->is_tuned)
        pen_print(pen, INK_DIM, " plain A*%17d\n", mind->textbook.expanded);
    if (lines > 0 && lab_shows_route(picture))
        pen_print(pen, INK_DIM, " smoothed%6.1f, %d line%s\n",
                  straight_length(mind, scene->board.size), lines, text_plural(lines));
}

static void write_oversight(Pen *pen, const Scene *scene, const LabPicture *picture) {
    (void)scene;
    paint_heading(pen, "Why not the shortest?");
    lab_explain_oversight(pen, picture);
    pen_print(pen, INK_PLAIN, "\n");
}

static void write_number(Pen *pen, Cost cost, const char *meaning) {
    write_cost(pen, INK_PLAIN, 6, cost);
    pen_print(pen, INK_DIM, " %s\n", meaning);
}

static void write_numbers(Pen *pen, const LabPicture *picture, Tile tile) {
    const Pathfinder *finder = picture->finder;
    Inspection inspection = pathfinder_inspect(finder, tile);
    bool is_reached = inspection.kind != INSPECTED_UNSEEN;
    if (is_reached)
        write_number(pen, shown_so_far(finder, inspection),
                     finder->method == LAB_BFS ? "steps so far" : "cost so far (g)");
    if (is_reached && has_estimate(finder))
        write_number(pen, inspection.h, "estimate to go (h)");
    if (is_reached && has_estimate(finder) && finder->method != LAB_GREEDY)
        write_number(pen, inspection.f, "their sum (f)");
    Cost rest = picture->mind ? flow_field_cost(picture->mind->field, tile) : COST_UNREACHED;
    if (rest != COST_UNREACHED)
        write_number(pen, rest, "truly to go");
}

static bool follows_cursor(const Scene *scene) {
    return !scene->xray && (!scene->autopilot || scene->view->cursor_in_use);
}

// Whatever is moving, unless the player is pointing at something.
static void write_tile(Pen *pen, const Scene *scene, const LabPicture *picture) {
    static const char *const kinds[] = {[INSPECTED_UNSEEN] = "not reached",
                                        [INSPECTED_OPEN] = "open",
                                        [INSPECTED_CLOSED] = "expanded"};
    const Grid *grid = &picture->lab->grid;
    Point cursor = scene->view->cursor;
    Tile tile = scene->xray               ? picture->newest
                : follows_cursor(scene)   ? tile_of(grid->size, cursor)
                : picture->open.count > 0 ? picture->open.tiles[0]
                                          : picture->lab->state->walker;
    bool is_wall = grid->weight[tile] == GRID_BLOCKED;
    if (follows_cursor(scene))
        paint_heading(pen, "Cursor %d,%d: %s", cursor.x, cursor.y,
                      is_wall ? "wall" : kinds[pathfinder_inspect(picture->finder, tile).kind]);
    else
        paint_heading(pen, "%s",
                      scene->xray               ? "The tile just expanded"
                      : picture->open.count > 0 ? "The next tile"
                                                : "The walker's tile");
    if (!is_wall)
        write_numbers(pen, picture, tile);
}

static void write_method(Pen *pen, const Scene *scene, const LabPicture *picture) {
    (void)scene;
    const MethodWords *words = &lab_methods[picture->mind->used];
    paint_heading(pen, "How %s works", words->name);
    pen_wrap(pen, INK_DIM, "%s\n", words->lesson);
}

static void write_estimate(Pen *pen, const Scene *scene, const LabPicture *picture) {
    static const char *const meanings[] = {
        [LAB_OCTILE] = "by straight and diagonal steps",
        [LAB_MANHATTAN] = "across plus down",
        [LAB_EUCLIDEAN] = "as the crow flies",
        [LAB_CHEBYSHEV] = "across or down, whichever is greater",
    };
    (void)scene;
    PathQuery query = picture->mind->finder.query;
    int choice = query.heuristic == HEURISTIC_TIGHTEST
                     ? lab_heuristic_choice(LAB_TIGHTEST, query.ways)
                     : lab_chosen_heuristic(picture->lab);
    char times[40] = "";
    if (query.weight != 1)
        text_append(times, sizeof times, ", times %g", query.weight);
    paint_heading(pen, "Estimate: %s", lab_heuristic_names[choice]);
    pen_wrap(pen, INK_DIM, "The distance to the goal %s%s.\n", meanings[choice], times);
}

// A section is written whole or not at all.
static void offer(Scene *scene, const LabPicture *picture, Section *section) {
    Pen trial = pen_trial(&scene->panel);
    trial.area.height = INT16_MAX;
    section(&trial, scene, picture);
    if (trial.at.y <= scene->panel.area.height)
        section(&scene->panel, scene, picture);
}

void lab_write_panel(Scene *scene, const LabPicture *picture) {
    if (!picture->mind) {
        pen_print(&scene->panel, INK_DIM, "Running all five…");
        return;
    }
    bool is_pointing = picture->finder && follows_cursor(scene);
    if (picture->finder && picture->open.count > 0)
        offer(scene, picture, write_open_list);
    else
        offer(scene, picture, write_table);
    if (is_pointing)
        offer(scene, picture, write_tile);
    if (lab_shows_oversight(picture))
        offer(scene, picture, write_oversight);
    if (picture->open.count > 0 && !scene->xray)
        offer(scene, picture, write_table);
    offer(scene, picture, write_method);
    if (has_estimate(&picture->mind->finder))
        offer(scene, picture, write_estimate);
    if (picture->finder && !is_pointing)
        offer(scene, picture, write_tile);
}
