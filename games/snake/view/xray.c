#include "snake/view/xray.h"

#include "engine/picture/paint.h"
#include "engine/picture/route.h"
#include "snake/brains/shortcut.h"
#include "snake/view/glyphs.h"
#include "snake/view/layers.h"
#include "snake/view/panel.h"
#include "snake/view/recording.h"

typedef struct {
    const char *title, *landmark, *lesson;
} Method;

enum { FLOODING, TOURING, CUTTING, HOMING, ANNEALING };
static const Method methods[] = {
    [FLOODING] =
        {"Breadth-first search", "result",
         "Tiles leave a queue in the order that they joined it, so each is first reached by a "
         "shortest way."},
    [TOURING] = {"Hamiltonian cycle", "stage",
                 "Link each tile to two neighbours, and merge the rings into one loop. A snake "
                 "that follows "
                 "it never meets itself."},
    [CUTTING] =
        {"Short cuts on a cycle", "short cut",
         "One loop visits every tile. Skipping ahead on it is safe if the head does not overtake "
         "the tail, and useful if it does not pass the food."},
    [HOMING] =
        {"Random walk", "end",
         "Walks are tried at random until one stays in the one-way lanes for the snake's whole "
         "length. This is the one that did."},
    [ANNEALING] =
        {"Simulated annealing", "better route",
         "Each trial varies the route held. While the search is hot, a slightly dearer route is "
         "kept too, to climb out of a dip."},
};

static const Method *method_of(const SnakeMind *mind) {
    switch (mind->rule) {
    case SNAKE_RULE_PLAN: return &methods[ANNEALING];
    case SNAKE_RULE_SHORTCUT: return &methods[CUTTING];
    case SNAKE_RULE_HOME: return &methods[HOMING];
    default: return snake_mind_is_on_cycle(mind) ? &methods[TOURING] : &methods[FLOODING];
    }
}

const char *snake_xray(const Scene *scene, Xray *xray) {
    const SnakeMind *mind = scene->mind->memory;
    if (scene->mind->interrupted || !mind->sketch.covered)
        return "The brain has not searched for this move.";
    snprintf(xray->title, sizeof xray->title, "%s", method_of(mind)->title);
    xray->landmark_name = method_of(mind)->landmark;
    snake_record(xray, mind);
    return xray->count ? NULL : "The snake has no move left to search.";
}

static const struct {
    const char *opening, *source, *arrival, *dead_end;
} flood_words[SNAKE_FLOOD_COUNT] = {
    [SNAKE_FLOOD_FOOD] = {"A flood starts at the food, and spreads until it meets the head.",
                          "food", "The head! The arrows lead from it to the food",
                          "The flood has run dry: there is no way to the food."},
    [SNAKE_FLOOD_MEAL_CHECK] = {"It imagines having eaten. Could its head then reach its tail?",
                                "head", "The tail! After this meal it is in reach",
                                "The flood has run dry: this meal would cut it off from its tail."},
    [SNAKE_FLOOD_STALL_CHECK] = {"It imagines the move that stalls best. How far is the tail then?",
                                 "head", "The tail! It is in reach",
                                 "The flood has run dry: this is all the room that is left."},
    [SNAKE_FLOOD_ROOM_CHECK] = {"No move keeps its tail in reach. How much room has it?", "head",
                                "The tail! It is in reach",
                                "The flood has run dry: it must wait in here for a way out."},
};

// The way by which the flood came to the tile on show.
static void draw_way_back(Board *board, const Xray *xray) {
    const Glyph *glyph = &snake_glyphs[SNAKE_GLYPH_ROUTE];
    const XrayStep *step = &xray->steps[xray->shown];
    for (Tile tile = step->tile; step->kind == XRAY_EXPAND && step->from != NO_TILE; step--) {
        if (step->tile != tile)
            continue;
        route_link(board, point_of(board->size, tile), point_of(board->size, step->from), glyph,
                   glyph->style);
        tile = step->from;
    }
}

static void draw_flood(Scene *scene, const SnakeRecording *recording, const XrayStep *step) {
    int purpose = step->values[0], steps = step->values[1];
    snake_draw_still_body(&scene->board, recording->bodies[purpose]);
    xray_paint_expansions(&scene->board, scene->xray);
    draw_way_back(&scene->board, scene->xray);
    Tag newest = tag_of(&xray_glyphs[0]);
    if (step->kind == XRAY_BEGIN)
        pen_wrap(&scene->why, INK_PLAIN, "%s", flood_words[purpose].opening);
    else if (step->values[2])
        pen_wrap(&scene->why, INK_GOLD, "%s, in %d step%s.", flood_words[purpose].arrival, steps,
                 text_plural(steps));
    else if (step->landmark)
        pen_wrap(&scene->why, INK_GOLD, "%s", flood_words[purpose].dead_end);
    else
        pen_say(&scene->why, INK_PLAIN, &newest,
                "{1} is %d step%s from the %s. Any new neighbours join the queue.", steps,
                text_plural(steps), flood_words[purpose].source);
    int taken = 0;
    while (step[-taken].kind == XRAY_EXPAND)
        taken++;
    paint_heading(&scene->panel, "Flood from the %s", flood_words[purpose].source);
    snake_write_count(&scene->panel, "tiles searched", taken);
    snake_write_count(&scene->panel, "steps out", steps);
}

static void draw_door(Scene *scene, const SnakeRecording *recording, const XrayStep *step) {
    const SnakeDoor *door = &recording->mind->door;
    Tag tag = tag_of(&snake_glyphs[SNAKE_GLYPH_DOOR]);
    snake_draw_still_body(&scene->board, recording->bodies[step->values[0]]);
    snake_draw_route(&scene->board, (SnakeRoute){door->way, door->moves}, SNAKE_GLYPH_ROUTE);
    board_put_tag(&scene->board, point_of(scene->board.size, step->tile), &tag);
    pen_say(&scene->why, INK_GOLD, &tag,
            "But its tail will have freed {1} in %d move%s, and this way there takes %d.",
            door->wait, text_plural(door->wait), door->moves);
}

static void say_cut(Scene *scene, const XrayStep *step) {
    static const char *const verdicts[] = {
        [SNAKE_CUT_ALLOWED] = "and passes neither the food nor the tail",
        [SNAKE_CUT_TOO_SOON] = "but the snake is still unrolling",
        [SNAKE_CUT_BACKWARDS] = "but the loop then leads straight back into its neck",
        [SNAKE_CUT_PASSES_TAIL] = "but that would catch up with its tail",
        [SNAKE_CUT_PASSES_FOOD] = "but that would pass the food",
    };
    int cut = step->values[1], skips = step->values[2];
    Tag tag =
        tag_of(&snake_glyphs[cut == SNAKE_CUT_ALLOWED ? SNAKE_GLYPH_ALLOWED : SNAKE_GLYPH_REFUSED]);
    board_put_tag(&scene->board, point_of(scene->board.size, step->tile), &tag);
    if (step->kind == SNAKE_STEP_CUT)
        pen_say(&scene->why, INK_PLAIN, &tag, "{1} skips %d tile%s of the loop, %s.", skips,
                text_plural(skips), verdicts[cut]);
    else if (skips > 0)
        pen_say(&scene->why, INK_GOLD, &tag, "It takes {1}, the longest skip allowed: %d tile%s.",
                skips, text_plural(skips));
    else
        pen_say(&scene->why, INK_PLAIN, &tag, "No skip is allowed, so it follows the loop to {1}.");
}

static void draw_route_step(Scene *scene, const SnakeRecording *recording, const XrayStep *step) {
    const SnakeSketch *sketch = &recording->sketch;
    const SnakeCycle *cycle = recording->mind->cycle;
    int move = step->values[0], left = sketch->moves - move;
    bool is_on_cycle = snake_mind_is_on_cycle(recording->mind);
    SnakeBody body = snake_body_after(sketch, move);
    if (is_on_cycle)
        snake_draw_cycle(&scene->board, cycle);
    snake_draw_still_body(&scene->board, body);
    if (step->kind != SNAKE_STEP_ROUTE) {
        say_cut(scene, step);
    } else if (left > 0) {
        snake_draw_route(&scene->board, (SnakeRoute){sketch->route + move, left},
                         SNAKE_GLYPH_ROUTE);
        pen_wrap(&scene->why, INK_PLAIN, "It imagines going on along the %s, with %d move%s to go.",
                 is_on_cycle ? "loop" : "walk", left, text_plural(left));
    } else {
        pen_wrap(&scene->why, INK_GOLD, "The route ends %s, after %d move%s.",
                 snake_sketch_has_eaten(sketch) ? "at the food" : "here", move, text_plural(move));
    }
    if (!is_on_cycle || !cycle->size)
        return;
    Tile head = sketch->route[move];
    paint_heading(&scene->panel, "Tiles round the loop");
    snake_write_count(&scene->panel, "to the food",
                      snake_cycle_distance(cycle, head, sketch->food));
    snake_write_count(&scene->panel, "to the tail",
                      snake_cycle_distance(cycle, head, body.tiles[0]));
    snake_write_count(&scene->panel, "in all", cycle->size);
}

static void draw_field(Scene *scene, const SnakeRecording *recording) {
    Board *board = &scene->board;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
        paint_distance(board, at,
                       bfs_steps(&recording->planner.walker.fields[0], tile_of(board->size, at)),
                       &snake_glyphs[SNAKE_GLYPH_DISTANCE]);
    pen_wrap(&scene->why, INK_PLAIN,
             "First a flood measures the steps to the food. They will guide %d trial routes.",
             recording->trial_count);
}

static void say_trial(Pen *pen, const SnakeTrial *trial, int number) {
    static const char *const faults[] = {
        [SNAKE_TRIAL_LOST] = "and has not come to the food: dropped",
        [SNAKE_TRIAL_REPEAT] = "over tiles that were tried before: skipped",
        [SNAKE_TRIAL_DEARER] = "and looks too dear: dropped",
        [SNAKE_TRIAL_UNSAFE] = "and cuts the head off from the tail: dropped",
    };
    const AnnealingTrial *annealing = &trial->annealing;
    Style style = annealing->best ? INK_GOLD : INK_PLAIN;
    const char *verdict = !annealing->accepted ? faults[trial->verdict]
                          : annealing->best    ? "and is the cheapest yet: kept"
                          : annealing->price <= annealing->held
                              ? "and is no dearer than the route held: kept"
                              : "and is dearer, but within what the heat allows: kept";
    pen_wrap(pen, style, "Trial %d takes %d move%s %s.", number, trial->price.moves,
             text_plural(trial->price.moves), verdict);
}

static void write_annealing(Pen *pen, const SnakeRecording *recording, int index) {
    enum { HEAT_COLUMNS = 12 };
    const SnakeRecordedTrial *shown = &recording->trials[index];
    const SnakeTrial *trial = &shown->trial;
    int64_t heat = trial->annealing.temperature;
    snake_write_history(pen, &recording->planner, index + 1, snake_panel_is_roomy(pen) ? 8 : 3);
    pen_print(pen, INK_DIM, "heat ");
    paint_bar(pen, heat, recording->trials[0].trial.annealing.temperature, HEAT_COLUMNS, INK_RED);
    pen_print(pen, INK_PLAIN, " +%.1f\n", snake_in_moves(heat));
    bool is_priced = trial->verdict == SNAKE_TRIAL_UNSAFE || trial->verdict == SNAKE_TRIAL_KEPT;
    if (shown->held >= 0)
        snake_write_prices(
            pen, 1 + is_priced, (const char *[]){"held", "trial"},
            (SnakePrice[]){recording->trials[shown->held].trial.price, trial->price});
}

static void draw_trial(Scene *scene, const SnakeRecording *recording, int index) {
    const SnakeRecordedTrial *shown = &recording->trials[index];
    SnakeRoute held = shown->held < 0 ? (SnakeRoute){0} : recording->trials[shown->held].route;
    for (int move = 1; move < held.moves; move++)
        board_put(&scene->board, point_of(scene->board.size, held.tiles[move]),
                  &snake_glyphs[SNAKE_GLYPH_HELD]);
    snake_draw_route(&scene->board, shown->route, SNAKE_GLYPH_TRIAL);
    say_trial(&scene->why, &shown->trial, index + 1);
    write_annealing(&scene->panel, recording, index);
}

static void draw_choice(Scene *scene, const SnakeRecording *recording) {
    const SnakeRecordedTrial *best = &recording->trials[recording->best];
    Pen *pen = &scene->panel;
    snake_draw_route(&scene->board, best->route, SNAKE_GLYPH_ROUTE);
    pen_wrap(&scene->why, INK_GOLD, "The snake takes trial %d, the cheapest of %d: %d move%s.",
             recording->best + 1, recording->trial_count, best->route.moves,
             text_plural(best->route.moves));
    snake_write_history(pen, &recording->planner, recording->trial_count,
                        snake_panel_is_roomy(pen) ? 8 : 3);
    snake_write_prices(pen, 1, (const char *[]){"chosen"}, &best->trial.price);
}

static void draw_planning(Scene *scene, const SnakeRecording *recording, const XrayStep *step) {
    snake_draw_still_body(&scene->board, snake_body_after(&recording->sketch, 0));
    if (step->kind == SNAKE_STEP_FIELD)
        draw_field(scene, recording);
    else if (step->kind == SNAKE_STEP_TRIAL)
        draw_trial(scene, recording, step->values[0]);
    else
        draw_choice(scene, recording);
}

void snake_draw_xray(Scene *scene) {
    const SnakeRecording *recording = scene->xray->memory;
    const XrayStep *step = &scene->xray->steps[scene->xray->shown];
    const Method *method = method_of(recording->mind);
    int ago = snake_mind_progress(recording->mind, scene->world);
    if (snake_panel_is_roomy(&scene->panel))
        paint_heading(&scene->panel, "%s", method->title);
    pen_wrap(&scene->panel, INK_DIM, "%s\n", method->lesson);
    if (step->kind == SNAKE_STEP_BUILD) {
        snake_draw_building(scene, &recording->building, step->values[0]);
        return;
    }
    board_put(&scene->board, point_of(scene->board.size, recording->sketch.food),
              &snake_glyphs[SNAKE_GLYPH_FOOD]);
    if (recording->mind->rule == SNAKE_RULE_PLAN)
        draw_planning(scene, recording, step);
    else if (step->kind == XRAY_BEGIN || step->kind == XRAY_EXPAND)
        draw_flood(scene, recording, step);
    else if (step->kind == SNAKE_STEP_DOOR)
        draw_door(scene, recording, step);
    else
        draw_route_step(scene, recording, step);
    if (ago > 0)
        pen_print(&scene->panel, INK_DIM, "planned %d move%s ago\n", ago, text_plural(ago));
}
