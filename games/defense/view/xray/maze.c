#include "defense/view/xray/maze.h"

#include <inttypes.h>

#include "defense/view/layers.h"
#include "defense/view/pieces.h"
#include "engine/picture/paint_curve.h"

static int64_t score_of(int64_t price) {
    return price == ANNEALING_NO_PRICE ? CURVE_NO_VALUE : -price;
}

void defense_record_maze(const DefenseState *state, const Plan *plan, Xray *xray) {
    const MazeJournal *journal = plan->journal;
    MazeRecord *record = &((DefenseXray *)xray->memory)->maze;
    *record = (MazeRecord){
        plan, ARENA_ARRAY(&xray->arena, int64_t, journal->count + plan->schedule.count),
        .field = flow_field_new(state->layout.size, &xray->arena), .drawn_step = -1};
    grid_init(&record->maze, state->layout.size, &xray->arena);
    for (int index = 0; index < journal->count; index++) {
        const Attempt *attempt = &journal->attempts[index];
        bool varies = attempt->kind == ATTEMPT_VARIATION;
        bool opens_chapter = index == 0 || attempt->kind == ATTEMPT_BEST_SKETCH;
        if (attempt->kind == ATTEMPT_BEST_SKETCH)
            record->annealing_start = index;
        record->scores[index] = score_of(varies && !attempt->trial.accepted ? attempt->trial.held
                                                                            : attempt->trial.price);
        Tile tile = attempt->raised != NO_TILE ? attempt->raised : attempt->razed;
        xray_add(xray,
                 (XrayStep){STEP_ATTEMPT, !opens_chapter, opens_chapter || attempt->trial.best,
                            varies ? tile : NO_TILE, .values = {index}});
    }
    for (int index = 0; index < plan->schedule.count; index++) {
        Stage stage = plan->schedule.stages[index];
        record->scores[journal->count + index] = stage.score;
        xray_add(xray, (XrayStep){STEP_WALL, index > 0, index == 0, stage.tile, .values = {index}});
    }
}

static void recall_step(const Picture *picture, MazeRecord *record) {
    const Layout *layout = &picture->state->layout;
    XrayStep step = shown_step(picture);
    if (step.kind == STEP_ATTEMPT) {
        defense_recall_maze(record->plan->journal, step.values[0], &layout->terrain, &record->maze);
    } else {
        grid_copy(&record->maze, &layout->terrain);
        for (int index = 0; index <= step.values[0]; index++)
            grid_set(&record->maze, record->plan->schedule.stages[index].tile, GRID_BLOCKED);
    }
    defense_build_field(record->field, layout, &record->maze, picture->preview->destination);
    record->drawn_step = picture->scene->xray->shown;
}

static void draw_maze(const Picture *picture, MazeRecord *record) {
    Board *board = &picture->scene->board;
    if (record->drawn_step != picture->scene->xray->shown)
        recall_step(picture, record);
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
        if (defense_is_wall(&picture->state->layout, &record->maze, tile_of(board->size, at)))
            defense_draw_wall(board, at);
    defense_draw_routes(picture, record->field, look(LOOK_ROUTE));
}

// Marks a tile, if there is one, and returns the tag by which a sentence can point at it.
static Tag point_out(const Picture *picture, Tile tile, Look mark) {
    if (tile != NO_TILE)
        board_put(&picture->scene->board, place(picture, tile), look(mark));
    return tag_of(look(mark));
}

static void explain_whole(const Picture *picture, const Attempt *attempt) {
    static const char *const subjects[] = {
        [ATTEMPT_OLD_PLAN] = "The plan so far, with any towers that stand,",
        [ATTEMPT_TOWERS_ALONE] = "The board with no more walls",
        [ATTEMPT_ROUND_GOALS] = "A sketch of rings round the goal, with doors far apart,",
        [ATTEMPT_ROUND_SPAWNS] = "A sketch of rings round the spawn, with doors far apart,",
        [ATTEMPT_ROUND_TILE] = "A sketch of rings round the random tile {1}, with doors far apart,",
        [ATTEMPT_BEST_SKETCH] = "Annealing starts from the best maze so far, which"};
    Tag centre = point_out(picture, attempt->kind == ATTEMPT_ROUND_TILE ? attempt->centre : NO_TILE,
                           LOOK_CENTRE);
    Pen *pen = &picture->scene->why;
    if (attempt->trial.price == ANNEALING_NO_PRICE)
        pen_say(pen, INK_PLAIN, &centre, "%s seals a spawn off, and is dropped.",
                subjects[attempt->kind]);
    else
        pen_say(pen, INK_PLAIN, &centre, "%s scores %" PRId64 "%s.", subjects[attempt->kind],
                -attempt->trial.price, attempt->trial.best ? ": the best so far" : "");
}

static void explain_variation(const Picture *picture, const Attempt *attempt) {
    const Tag tags[] = {point_out(picture, attempt->raised, LOOK_RAISED),
                        point_out(picture, attempt->razed, LOOK_RAZED)};
    bool raises = attempt->raised != NO_TILE, razes = attempt->razed != NO_TILE;
    const char *change = raises && razes ? "Moving a wall from {2} to {1}"
                         : raises        ? "Adding the wall {1}"
                         : razes         ? "Removing the wall {2}"
                                         : "A trial that finds no wall to move";
    AnnealingTrial trial = attempt->trial;
    Pen *pen = &picture->scene->why;
    if (trial.price == ANNEALING_NO_PRICE)
        pen_say(pen, INK_PLAIN, tags, "%s seals a spawn off: undone.", change);
    else if (trial.price <= trial.held)
        pen_say(pen, INK_PLAIN, tags, "%s gains %" PRId64 ": kept%s.", change,
                trial.held - trial.price, trial.best ? ", and the best so far" : "");
    else
        pen_say(pen, INK_PLAIN, tags,
                "%s loses %" PRId64 ", %s the %" PRId64 " that the heat allows: %s.", change,
                trial.price - trial.held, trial.accepted ? "within" : "more than",
                trial.temperature, trial.accepted ? "kept" : "undone");
}

// One chapter's scores, as far as the step shown.
static void plot_scores(const Picture *picture, const char *title, int first, int end) {
    enum { LINES_BELOW = 2, MOST_ROWS = 10 };
    const MazeRecord *record = &records(picture)->maze;
    const Layout *layout = &picture->state->layout;
    Pen *pen = &picture->scene->panel;
    int shown = picture->scene->xray->shown;
    paint_heading(pen, "%s", title);
    paint_curve(pen, &(Curve){record->scores + first, end - first, shown - first + 1, shown - first,
                              .rows = clamp_int(pen_lines_left(pen) - LINES_BELOW, 0, MOST_ROWS),
                              .style = INK_SKY});
    if (record->scores[shown] != CURVE_NO_VALUE)
        pen_print(pen, INK_PLAIN, "score %" PRId64, record->scores[shown]);
    if (!defense_is_sealed(layout, record->field))
        pen_print_right(pen, INK_SKY, "route %d", defense_shortest_route(layout, record->field));
    pen_print(pen, INK_PLAIN, "\n");
    if (shown_step(picture).depth == 0)
        pen_key(pen, '>', "skip this part");
}

void defense_draw_attempt(const Picture *picture) {
    MazeRecord *record = &records(picture)->maze;
    const MazeJournal *journal = record->plan->journal;
    int index = shown_step(picture).values[0], start = record->annealing_start;
    const Attempt *attempt = &journal->attempts[index];
    Pen *pen = &picture->scene->panel;
    draw_maze(picture, record);
    if (attempt->kind == ATTEMPT_VARIATION)
        explain_variation(picture, attempt);
    else
        explain_whole(picture, attempt);
    if (index < start) {
        paint_heading(pen, "Part 1: sketch mazes");
        pen_wrap(pen, INK_DIM,
                 "A maze scores the time that creeps would spend under fire, less the cost of its "
                 "walls.\n");
        plot_scores(picture, "Score of each sketch", 0, start);
        return;
    }
    paint_heading(pen, "Part 2: anneal the best");
    pen_wrap(
        pen, INK_DIM,
        "Move a wall and score again. While it is hot a loss is kept too, to escape dead ends.\n");
    if (journal->count > start + 1) {
        int64_t heat = journal->attempts[max_int(index, start + 1)].trial.temperature;
        pen_print(pen, INK_PLAIN, "heat %4" PRId64 " ", heat);
        paint_bar(pen, heat, journal->attempts[start + 1].trial.temperature, pen_columns_left(pen),
                  INK_ORANGE);
        pen_print(pen, INK_PLAIN, "\n");
    }
    plot_scores(picture, "Score of the maze held", start, journal->count);
}

void defense_draw_wall_order(const Picture *picture) {
    MazeRecord *record = &records(picture)->maze;
    const Schedule *schedule = &record->plan->schedule;
    XrayStep step = shown_step(picture);
    Pen *pen = &picture->scene->panel;
    draw_maze(picture, record);
    for (int index = step.values[0] + 1; index < schedule->count; index++)
        board_put(&picture->scene->board, place(picture, schedule->stages[index].tile),
                  look(LOOK_PLANNED));
    Tag wall = point_out(picture, step.tile, LOOK_RAISED);
    pen_say(
        &picture->scene->why, INK_PLAIN, &wall,
        "Wall %d of %d goes at {1}, a gap in the best maze that creeps would still slip through.",
        step.values[0] + 1, schedule->count);
    paint_heading(pen, "Part 3: order the walls");
    pen_wrap(
        pen, INK_DIM,
        "Gaps are plugged outwards from one centre, so that the unfinished maze is strong too.\n");
    int first = record->plan->journal->count;
    plot_scores(picture, "Time under fire, by wall", first, first + schedule->count);
}
