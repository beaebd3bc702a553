#include "lemmings/view/xray_solver.h"

#include "engine/picture/callout.h"
#include "engine/picture/paint.h"
#include "lemmings/brains/solver/solver.h"
#include "lemmings/view/figures.h"
#include "lemmings/view/film.h"
#include "lemmings/view/glyphs.h"
#include "lemmings/view/scenery.h"
#include "lemmings/view/words.h"

enum { STEP_EXTEND = XRAY_FIRST_OWN, STEP_WIDEN, STEP_TRY };
enum { VALUE_NODE, VALUE_ATTEMPT, VALUE_BEST };
enum { NEW_COLUMNS = sizeof "tick 99, new" };
enum { TRIAL_EFFORT = 2000000 }; // for drawing one again

typedef struct {
    Film film;
    LemmingsMind *solver; // after a search of its own
    Revision *revisions;  // for each step
    Verdict best;
    int shown; // the step that the rest is about
    LemmingsPlan plan;
    int change; // its step that is new, or NO_STEP
    Verdict verdict;
    Budget budget;
} SolverFilm;

static void try_again(SolverFilm *film, const Xray *xray) {
    const XrayStep *step = &xray->steps[xray->shown];
    if (film->shown == xray->shown)
        return;
    film->shown = xray->shown;
    tree_recall(film->solver->tree, step->values[VALUE_NODE], &film->plan);
    film->change =
        step->kind == STEP_TRY ? tree_revise(&film->plan, &film->revisions[xray->shown]) : NO_STEP;
    budget_begin(&film->budget, TRIAL_EFFORT, TRIAL_EFFORT);
    film->solver->tree->trial->budget = &film->budget;
    film->verdict = trial_run(film->solver->tree->trial, &film->plan, film->change);
}

static Tag step_tag(int index, bool is_new) {
    Tag tag = scenery_job_tag(&(Job){0}, index + 1);
    tag.style = is_new ? INK_PINK | STYLE_BOLD | STYLE_REVERSE : tag.style;
    return tag;
}

static Text name_step(const PlanStep *step) {
    if (step->command.action == LEMMINGS_RATE)
        return text_of("rate %d", step->command.value);
    if (step->command.action == LEMMINGS_CANCEL)
        return text_of("cancel");
    return text_of("%s%s", lemmings_skills[step->command.value].name,
                   step->is_standing ? " all" : "");
}

static Point place_of(const LemmingsState *colony, Command command) {
    return command.action == LEMMINGS_RATE ? colony->hatches[0] : command.at;
}

// The cave as the trial leaves it, with those who are left in it.
static void draw_trial(Scene *scene, const SolverFilm *film, int change) {
    Board *board = &scene->board;
    const Future *future = &film->solver->tree->trial->future;
    const LemmingsState *colony = future->colony;
    scenery_paint_cave(board, &colony->cave, scene->world->level);
    scenery_paint_fates(board, film->solver->start, future);
    for (int id = 0; id < colony->ledger->released; id++)
        if (lemming_is_out(&colony->lemmings[id]))
            figures_paint_still(board, &colony->cave, colony->lemmings[id].body, false);
    for (int index = 0; index < film->plan.count; index++) {
        Tag tag = step_tag(index, index == change);
        scenery_paint_job(board, place_of(colony, film->plan.steps[index].command), &tag);
    }
    for (int index = film->plan.count - 1; index >= 0; index--) {
        Command command = film->plan.steps[index].command;
        if (command.action != LEMMINGS_POST)
            continue;
        Job job = lemmings_job_in(command);
        Tag word = scenery_job_word(&job);
        for (int later = index + 1; later < film->plan.count;
             later++) // whose number hides this one's
            if (point_equal(film->plan.steps[later].command.at, command.at))
                word = tag_labelled(word.glyph, word.style, "%d %s", index + 1,
                                    name_step(&film->plan.steps[index]).text);
        callout_draw(board, command.at, &word);
    }
}

static Text describe_verdict(const SolverFilm *film) {
    const Future *future = &film->solver->tree->trial->future;
    const Ledger *ledger = future->colony->ledger;
    Text outlook = words_outlook(film->solver->start, future);
    if (budget_exhausted(&film->budget))
        return text_of("its trial is too long to show");
    if (film->verdict.won)
        return text_of("it wins, as %s", outlook.text);
    if (!film->verdict.sound)
        return text_of(film->verdict.identity ? "it is dropped, as nobody gets to its new job"
                                              : "it is dropped, as the rules do not allow it");
    if (ledger->saved >= ledger->save)
        return text_of("it fails, with %s missed", words_count(ledger->gems_left, "gem").text);
    return text_of("it fails, as %s", outlook.text);
}

static const char *explain_choice(const SolverFilm *film, const XrayStep *step) {
    if (step->kind == STEP_WIDEN)
        return "Search wider from this plan, with any job at any tick";
    return film->plan.count == 0 ? "Start with no jobs"
                                 : "Build on this plan, as the best in rank and in novelty";
}

static void explain_step(Scene *scene, const SolverFilm *film, const XrayStep *step, int change) {
    static const char *const changes[] = {[CHANGE_ADD] = "adds",
                                          [CHANGE_RETIME] = "retimes",
                                          [CHANGE_SHIFT] = "shifts",
                                          [CHANGE_REPLACE] = "swaps in",
                                          [CHANGE_DROP] = "drops"};
    Text verdict = describe_verdict(film);
    if (step->kind != STEP_TRY) {
        pen_say(&scene->why, INK_PLAIN, NULL, "%s: %s.", explain_choice(film, step), verdict.text);
        return;
    }
    const Revision *revision = &film->revisions[film->shown];
    Tag tag = step_tag(change, true);
    pen_say(&scene->why, INK_PLAIN, &tag, "Plan %d %s %s(%s): %s.%s", step->values[VALUE_ATTEMPT],
            changes[revision->change], change == NO_STEP ? "a step " : "step {1}",
            name_step(&revision->step).text, verdict.text,
            step->landmark && !film->verdict.won ? " It is the best so far." : "");
}

static void write_panel(Scene *scene, const SolverFilm *film, const XrayStep *step, int change) {
    Pen *pen = &scene->panel;
    int most = max_int(scene->xray->steps[0].values[VALUE_BEST], film->verdict.shortfall);
    paint_heading(pen, "Plan %d of %d", step->values[VALUE_ATTEMPT], film->solver->attempts);
    for (int index = 0; index < film->plan.count; index++) {
        Tag tag = step_tag(index, index == change);
        pen_tag(pen, &tag);
        pen_print(pen, INK_PLAIN, " %-6s ", name_step(&film->plan.steps[index]).text);
        pen_print(pen, INK_DIM, "tick %d%s\n", film->plan.steps[index].tick,
                  index == change && pen_columns_left(pen) > NEW_COLUMNS ? ", new" : "");
    }
    if (film->plan.count == 0)
        pen_print(pen, INK_DIM, "no jobs\n");
    paint_heading(pen, "Rank: lower is better");
    pen_print(pen, INK_PLAIN, "this %4s ",
              film->verdict.sound ? text_of("%d", film->verdict.shortfall).text : "-");
    paint_bar(pen, film->verdict.sound ? film->verdict.shortfall : 0, most,
              pen_columns_left(pen) - 1, INK_PINK);
    pen_print(pen, INK_PLAIN, "\nbest %4d ", step->values[VALUE_BEST]);
    paint_bar(pen, step->values[VALUE_BEST], most, pen_columns_left(pen) - 1, INK_GREEN);
    if (pen_lines_left(pen) > 7)
        pen_wrap(pen, INK_DIM,
                 "\n\nThe real rules play out each plan, which is ranked by how near they come to "
                 "the exit. The board shows how it ends.");
}

static void draw(Scene *scene) {
    SolverFilm *film = scene->xray->memory;
    const XrayStep *step = &scene->xray->steps[scene->xray->shown];
    try_again(film, scene->xray);
    int change = film->change;
    draw_trial(scene, film, change);
    explain_step(scene, film, step, change);
    write_panel(scene, film, step, change);
}

static void note_plan(void *watcher, int node, const Revision *revision, Verdict verdict) {
    Xray *xray = watcher;
    SolverFilm *film = xray->memory;
    bool is_best = xray->count == 0 || verdict_beats(verdict, film->best);
    film->best = is_best ? verdict : film->best;
    Tile tile =
        revision ? tile_of(film->solver->start->cave.size, revision->step.command.at) : NO_TILE;
    bool is_wide = film->solver->tree->breadth == BREADTH_WIDE;
    XrayStep step = {revision  ? STEP_TRY
                     : is_wide ? STEP_WIDEN
                               : STEP_EXTEND,
                     revision != NULL, is_best, tile,
                     .values = {node, film->solver->tree->attempts, film->best.shortfall}};
    if (xray_add(xray, step) && revision)
        film->revisions[xray->count - 1] = *revision;
}

const char *xray_solver_record(const Scene *scene, Xray *xray) {
    const LemmingsMind *real = scene->mind->memory;
    SolverFilm *film = xray->memory = ARENA_NEW(&xray->arena, SolverFilm);
    *film = (SolverFilm){{draw},
                         lemmings_mind_new(scene->world->level, &xray->arena, &xray->arena),
                         ARENA_ARRAY(&xray->arena, Revision, XRAY_MAX_STEPS),
                         .shown = -1,
                         plan_new(scene->world->level, &xray->arena)};
    LemmingsState *start = colony_new(scene->world->level, &xray->arena, &xray->arena);
    colony_copy(start, scene->mind->interrupted ? scene->world->self : real->start);
    film->solver->tree->watch = note_plan;
    film->solver->tree->watcher = xray;
    solver_search(film->solver, start, &xray->budget);
    if (xray->count == 0) // the jobs that are posted win as they are
        note_plan(xray, 0, NULL, film->solver->verdict);
    snprintf(xray->title, sizeof xray->title, "the solver's search at tick %d",
             start->ledger->tick);
    xray->landmark_name = "better plan";
    return NULL;
}
