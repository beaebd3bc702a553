#include "lab/view/why.h"

#include "engine/picture/next.h"
#include "lab/rules/commands.h"
#include "lab/view/glyphs.h"
#include "lab/view/layers.h"
#include "lab/view/methods.h"

enum { LEAST_WIDTH_FOR_DETAIL = 70 };

static bool has_room_for_detail(const Scene *scene) {
    return scene->why.area.width >= LEAST_WIDTH_FOR_DETAIL;
}

static void mark(Scene *scene, Tile tile, const char *sign) {
    next_mark(scene, point_of(scene->board.size, tile), sign, NULL);
}

static void say_first_expansion(Scene *scene, const LabPicture *picture) {
    mark(scene, picture->lab->state->start, "S");
    next_say(scene, NULL, "%s searches from the start {} because it has reached no other tile yet.",
             lab_methods[picture->mind->used].name);
}

static void say_expansion(Scene *scene, const LabPicture *picture) {
    const Pathfinder *finder = picture->finder;
    OpenList open = picture->open;
    const char *name = lab_methods[finder->method].name, *rank = lab_rank_words(finder);
    Cost least = pathfinder_inspect(finder, open.tiles[0]).f;
    bool ties = open.count > 1 && pathfinder_inspect(finder, open.tiles[1]).f == least;
    Tag tag = lab_tag(LAB_GLYPH_OPEN);
    mark(scene, open.tiles[0], open.tiles[0] == finder->query.goal ? "G" : "1");
    if (open.count == 1)
        next_say(scene, NULL, "%s expands its search at {} because no other tile is waiting.",
                 name);
    else if (finder->method == LAB_BFS && !lab_shows_search(scene))
        next_say(scene, NULL, "%s expands {} because it is the oldest of %d waiting.", name,
                 open.count);
    else if (finder->method == LAB_BFS)
        next_say(
            scene, &tag,
            "%s expands its search at {} because that is the oldest of the %d {1} tiles waiting.",
            name, open.count);
    else if (!has_room_for_detail(scene) || !lab_shows_search(scene))
        next_say(scene, NULL, "%s expands {} because its %s is the least of %d waiting.", name,
                 rank, open.count);
    else
        next_say(scene, &tag,
                 "%s expands its search at {} because that tile's %s%s, %.1f, is the %sleast of "
                 "the %d {1} tiles waiting.",
                 name, rank, finder->query.weight > 0 ? " to the goal" : "", cost_in_steps(least),
                 ties ? "joint " : "", open.count);
}

static void say_step(Scene *scene, const LabPicture *picture) {
    static const struct {
        const char *sign, *words;
    } ways[] = {[NORTH] = {"↑", "up"},
                [EAST] = {"→", "right"},
                [SOUTH] = {"↓", "down"},
                [WEST] = {"←", "left"},
                [NORTH_EAST] = {"/", "up-right"},
                [SOUTH_EAST] = {"\\", "down-right"},
                [SOUTH_WEST] = {"/", "down-left"},
                [NORTH_WEST] = {"\\", "up-left"}};
    const LabMind *mind = picture->mind;
    const LabState *state = picture->lab->state;
    const Tag tags[] = {lab_tag(LAB_GLYPH_WALKER), lab_tag(LAB_GLYPH_SHORTEST)};
    Size size = scene->board.size;
    Tile to = mind->route[state->run.steps + 1];
    Direction way = direction_between(point_of(size, state->walker), point_of(size, to));
    int left = mind->route_count - 1 - state->run.steps,
        longer = lab_percent_longer(mind, mind->used);
    char detail[100] = "";
    if (has_room_for_detail(scene) && longer && !state->smoothing)
        text_append(detail, sizeof detail, ", which is %d%% longer than the shortest {2}", longer);
    else if (has_room_for_detail(scene))
        text_append(detail, sizeof detail, " to the goal: %d step%s to go.", left,
                    text_plural(left));
    mark(scene, to, to == state->goal ? "G" : ways[way].sign);
    next_say(scene, tags,
             "the walker {1} steps %s to {} because it follows the %sroute that %s found%s",
             ways[way].words,
             state->smoothing ? "smoothed "
             : longer         ? ""
                              : "shortest ",
             has_room_for_detail(scene) ? lab_methods[mind->used].name
                                        : lab_methods[mind->used].short_name,
             detail);
}

// False if the autopilot has nothing left to do.
static bool say_next(Scene *scene, const LabPicture *picture) {
    const LabMind *mind = picture->mind;
    const LabState *state = picture->lab->state;
    int steps = state->run.steps;
    bool is_recalled = scene->mind->decided && scene->mind->intent.action == LAB_RECALL;
    bool has_step = steps + 1 < mind->route_count && mind->route[steps] == state->walker;
    if (is_recalled) {
        mark(scene, state->start, "S");
        next_say(scene, NULL,
                 "the walker goes back to the start {} because it has left the route.");
    } else if (!picture->finder && state->start != state->goal) {
        say_first_expansion(scene, picture);
    } else if (has_step) {
        say_step(scene, picture);
    } else if (mind->route_count == 0) {
        mark(scene, state->walker, "x");
        next_say(scene, NULL,
                 "the walker gives up at {} because no tile is left to search, so no route reaches "
                 "the goal.");
    }
    return scene->next.is_set;
}

void lab_explain_oversight(Pen *pen, const LabPicture *picture) {
    const Oversight *oversight = &picture->mind->oversight;
    const Pathfinder *finder = picture->finder;
    const Tag tags[] = {lab_tag(LAB_GLYPH_OVERSIGHT), lab_tag(LAB_GLYPH_SHORTEST)};
    bool is_left_open = oversight->kind == OVERSIGHT_LEFT_OPEN;
    if (finder->method != LAB_ASTAR)
        pen_say(pen, INK_PLAIN, tags, "%s %s, so it missed the shortest route {2}%s",
                lab_methods[finder->method].name,
                finder->method == LAB_BFS ? "counts steps, not their cost"
                                          : "ignores the cost so far",
                is_left_open ? " and left {1} open." : "");
    else if (is_left_open)
        pen_say(pen, INK_PLAIN, tags,
                "A* left {1} open, on the shortest route {2}, because it estimated %.1f to go from "
                "there. The truth is %.1f.",
                cost_in_steps(pathfinder_inspect(finder, oversight->tile).h),
                cost_in_steps(flow_field_cost(picture->mind->field, oversight->tile)));
    else
        pen_say(pen, INK_PLAIN, tags,
                "High estimates made A* expand {1} before it found the cheapest way there {2}, and "
                "it never expands a tile twice.");
}

// Effort is measured against another search, never taken for granted: a weight can add to it.
static void compare_effort(Pen *why, const LabMind *mind) {
    LabMethod yardstick =
        mind->used == LAB_DIJKSTRA || mind->used == LAB_JPS ? LAB_ASTAR : LAB_DIJKSTRA;
    int expanded = mind->trials[mind->used].expanded;
    int more = expanded - (mind->is_tuned ? mind->textbook : mind->trials[yardstick]).expanded;
    char comparison[40] = "";
    if (more)
        text_append(comparison, sizeof comparison, "%d %s than", abs(more),
                    more > 0 ? "more" : "fewer");
    pen_wrap(why, INK_PLAIN, "%s found the shortest route by expanding %d tile%s: %s %s.",
             lab_methods[mind->used].name, expanded, text_plural(expanded),
             more ? comparison : "as many as",
             mind->is_tuned ? "plain A*" : lab_methods[yardstick].name);
}

static void sum_up(Pen *why, const LabPicture *picture) {
    const LabMind *mind = picture->mind;
    const LabState *state = picture->lab->state;
    if (mind->route_count == 1)
        pen_wrap(why, INK_PLAIN, "The start is on the goal already.");
    else if (lab_shore_parts(picture->lab->tiles, state->start, state->goal))
        pen_wrap(why, INK_PLAIN,
                 "One end is on land and one in water, and no step crosses a shore.");
    else if (mind->route_count == 0)
        pen_wrap(why, INK_PLAIN, "%s ran out of tiles to search after %d: the goal is walled off.",
                 lab_methods[mind->used].name, mind->trials[mind->used].expanded);
    else if (mind->used != mind->asked)
        pen_wrap(why, INK_ORANGE,
                 "Jump search needs 8 ways and even ground, so with %s A* stands in.",
                 lab_jump_obstacle(picture->lab));
    else if (lab_shows_oversight(picture))
        lab_explain_oversight(why, picture);
    else if (mind->oversight.kind == OVERSIGHT_NONE)
        compare_effort(why, mind);
}

void lab_write_why(Scene *scene, const LabPicture *picture) {
    bool is_on_show = (scene->autopilot || scene->view->hint) && !world_is_over(scene->world);
    if (!picture->mind)
        pen_print(&scene->why, INK_DIM, "Searching afresh.");
    else if (picture->open.count > 0 && !world_is_over(scene->world))
        say_expansion(scene, picture);
    else if (!is_on_show || !say_next(scene, picture))
        sum_up(&scene->why, picture);
}
