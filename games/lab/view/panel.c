#include "lab/view/panel.h"

#include <math.h>
#include <string.h>

static void write_trial(Pen *pen, const LabPicture *picture, LabMethod method) {
    const LabMind *mind = picture->mind;
    const LabTrial *trial = &mind->trials[method];
    const char *obstacle = method == LAB_JPS ? lab_jump_obstacle(picture->lab) : NULL;
    Style style = method == mind->used ? INK_GOLD | STYLE_BOLD : INK_PLAIN;
    pen_print(pen, style, "%s%-8s", method == mind->asked ? "►" : " ",
              picture->brains[method].name);
    if (obstacle) {
        pen_print(pen, INK_DIM, "  not with %s\n", obstacle);
        return;
    }
    int longer = 0;
    if (trial->cost == COST_UNREACHED) {
        pen_print(pen, style, "%6s", "none");
    } else {
        double length = cost_in_steps(trial->cost);
        pen_print(pen, style, "%6.*f", length < 999 ? 1 : 0, length);
        longer = lab_percent_longer(mind, method);
    }
    char excess[16] = "";
    if (longer)
        text_append(excess, sizeof excess, "+%d%%", longer);
    pen_print(pen, INK_ORANGE, " %s", excess);
    pen_print(pen, style, "%*d\n", 11 - (int)strlen(excess), trial->expanded);
}

static double straight_length(const LabMind *mind, Size size) {
    double length = 0;
    for (int index = 1; index < mind->corner_count; index++)
        length += sqrt(point_distance_squared(point_of(size, mind->corners[index - 1]),
                                              point_of(size, mind->corners[index])));
    return length;
}

static void write_table(Pen *pen, const LabPicture *picture) {
    pen_print(pen, INK_DIM, "%15s%12s\n", "length", "expanded");
    for (LabMethod method = 0; method < LAB_METHOD_COUNT; method++)
        write_trial(pen, picture, method);
    int lines = picture->mind->corner_count - 1;
    if (lines > 0)
        pen_print(pen, INK_DIM, " smoothed%6.1f in %d line%s",
                  straight_length(picture->mind, picture->lab->grid.size), lines,
                  text_plural(lines));
    pen_print(pen, INK_PLAIN, "\n");
}

static void write_number(Pen *pen, const char *name, Cost cost, const char *meaning) {
    pen_print(pen, STYLE_BOLD, " %s %7.1f", name, cost_in_steps(cost));
    pen_print(pen, INK_DIM, " %s\n", meaning);
}

static void write_finding(Pen *pen, const Pathfinder *finder, Finding finding) {
    bool weighted = finder->query.weight > 1;
    write_number(pen, "g", finding.g, finder->method == LAB_BFS ? "steps so far" : "cost so far");
    write_number(pen, "h", finding.h,
                 finder->query.weight == 0 ? "no estimate"
                 : weighted                ? "weighted guess"
                                           : "estimate to go");
    write_number(pen, "f", finding.f, finder->method == LAB_GREEDY ? "h alone" : "g + h");
}

static void write_tile(Pen *pen, const LabPicture *picture, Tile tile) {
    static const char *const kinds[] = {
        [FINDING_UNSEEN] = "not reached", [FINDING_OPEN] = "open", [FINDING_CLOSED] = "closed"};
    const Grid *grid = &picture->lab->grid;
    Point at = point_of(grid->size, tile);
    pen_print(pen, STYLE_BOLD, "Tile %d,%d ", at.x, at.y);
    if (grid->weight[tile] == GRID_BLOCKED || !picture->finder) {
        pen_print(pen, INK_PLAIN, "%s\n", grid->weight[tile] == GRID_BLOCKED ? "wall" : "");
        return;
    }
    Finding finding = pathfinder_inspect(picture->finder, tile);
    char letter = picture->lab->tiles[tile];
    pen_print(pen, INK_PLAIN, "%s%s\n",
              letter == LAB_MUD_TILE     ? "mud, "
              : letter == LAB_WATER_TILE ? "water, "
                                         : "",
              kinds[finding.kind]);
    if (finding.kind != FINDING_UNSEEN)
        write_finding(pen, picture->finder, finding);
    Cost rest = picture->mind ? flow_field_cost(picture->mind->field, tile) : COST_UNREACHED;
    if (rest != COST_UNREACHED)
        write_number(pen, " ", rest, "truly to go");
}

// Whatever is moving, unless the player is pointing at something.
static Tile tile_of_interest(const Scene *scene, const LabPicture *picture) {
    const LabState *state = picture->lab->state;
    if (picture->newest != NO_TILE)
        return picture->newest;
    if (!scene->autopilot || scene->view->cursor_in_use)
        return tile_of(picture->lab->grid.size, scene->view->cursor);
    int expanded = picture->finder ? pathfinder_expanded_count(picture->finder) : 0;
    return expanded > 0 && picture->finder->result == SEARCH_STOPPED
               ? pathfinder_expanded(picture->finder, expanded - 1)
               : state->walker;
}

void lab_write_panel(Scene *scene, const LabPicture *picture) {
    Pen *pen = &scene->panel;
    if (picture->mind)
        write_table(pen, picture);
    else
        pen_print(pen, INK_DIM, "Running all five…\n\n\n\n\n\n\n");
    pen_print(pen, INK_PLAIN, "\n");
    write_tile(pen, picture, tile_of_interest(scene, picture));
    pen_print(pen, INK_PLAIN, "\n");
    pen_wrap(pen, INK_DIM, "%s: %s", scene->mind->brain->name, scene->mind->brain->summary);
}
