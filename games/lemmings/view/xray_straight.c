#include "lemmings/view/xray_straight.h"

#include <math.h>

#include "engine/picture/paint.h"
#include "lemmings/view/film.h"
#include "lemmings/view/glyphs.h"
#include "lemmings/view/round.h"
#include "lemmings/view/words.h"

enum { STEP_MEASURE = XRAY_FIRST_OWN, STEP_HIRE };
enum { VALUE_JOB, VALUE_WORKER, VALUE_STEPS };

typedef struct {
    Film film;
    LemmingsState *round;
} StraightFilm;

static double crow_distance(const LemmingsState *round, const XrayStep *step) {
    return sqrt(point_distance_squared(body_point(round->lemmings[step->values[VALUE_WORKER]].body),
                                       round->jobs[step->values[VALUE_JOB]].at));
}

// Of those measured for the shown job, the one with the shortest walk.
static const XrayStep *find_nearest_on_foot(const Xray *xray) {
    const XrayStep *best = &xray->steps[xray->shown];
    for (int index = xray->shown - 1; index >= 0 && xray->steps[index].kind == STEP_MEASURE;
         index--) {
        int steps = xray->steps[index].values[VALUE_STEPS];
        if (steps != BFS_UNREACHED && steps < best->values[VALUE_STEPS])
            best = &xray->steps[index];
    }
    return best;
}

static void explain_step(Scene *scene, const LemmingsState *round, const XrayStep *step) {
    const XrayStep *best = find_nearest_on_foot(scene->xray);
    const Tag tags[] = {round_worker_tag(step->values[VALUE_WORKER], true),
                        round_job_tag(step->values[VALUE_JOB], true),
                        round_worker_tag(best->values[VALUE_WORKER], false)};
    int steps = step->values[VALUE_STEPS];
    if (step->kind == STEP_MEASURE)
        pen_say(&scene->why, INK_PLAIN, tags,
                "Lemming {1} is %.1f tiles from job {2} as the crow flies%s.",
                crow_distance(round, step), steps == BFS_UNREACHED ? ", but cannot get there" : "");
    else if (best == step)
        pen_say(&scene->why, INK_PLAIN, tags,
                "Lemming {1} looks nearest and gets job {2}. Its walk of %s is the shortest too.",
                words_count(steps, "step").text);
    else
        pen_say(&scene->why, INK_PLAIN, tags,
                "Lemming {1} looks nearest and gets job {2}, but must walk %s, where {3} needs "
                "only %d.",
                words_count(steps, "step").text, best->values[VALUE_STEPS]);
}

static void write_panel(Scene *scene, const LemmingsState *round) {
    const Xray *xray = scene->xray;
    const XrayStep *shown = &xray->steps[xray->shown];
    Pen *pen = &scene->panel;
    paint_heading(pen, "As the crow flies");
    pen_wrap(pen, INK_DIM,
             "Each job in turn takes whoever looks nearest, through walls and floors.");
    pen_print(pen, INK_DIM, "\n\nwho  tiles  steps on foot\n");
    int last = xray->shown - (shown->kind == STEP_HIRE), first = last;
    while (first > 0 && xray->steps[first - 1].kind == STEP_MEASURE &&
           last - first + 1 < pen_lines_left(pen))
        first--;
    for (const XrayStep *step = xray->steps + first; step <= xray->steps + last; step++) {
        Tag tag = round_worker_tag(step->values[VALUE_WORKER],
                                   step->values[VALUE_WORKER] == shown->values[VALUE_WORKER]);
        pen_tag(pen, &tag);
        pen_column(pen, 5);
        pen_print(pen, INK_PLAIN, "%5.1f  %s\n", crow_distance(round, step),
                  step->values[VALUE_STEPS] == BFS_UNREACHED
                      ? "no way"
                      : text_of("%d", step->values[VALUE_STEPS]).text);
    }
}

static void draw(Scene *scene) {
    const LemmingsState *round = ((const StraightFilm *)scene->xray->memory)->round;
    const XrayStep *step = &scene->xray->steps[scene->xray->shown];
    int job = step->values[VALUE_JOB], worker = step->values[VALUE_WORKER];
    round_draw(scene, round, worker, job);
    if (step->kind == STEP_HIRE)
        round_draw_walk(&scene->board, round, worker, job, &lemmings_glyphs[LOOK_ROUTE]);
    else
        paint_line(&scene->board, body_point(round->lemmings[worker].body), round->jobs[job].at,
                   NULL, &lemmings_glyphs[LOOK_CROW], lemmings_glyphs[LOOK_CROW].style);
    explain_step(scene, round, step);
    write_panel(scene, round);
}

// The candidates for a job are those who suit it and have not taken an earlier one.
static void record_job(Xray *xray, const LemmingsState *round, int index) {
    const Job *job = &round->jobs[index];
    Flood *flood = colony_flood(round);
    Tile tile = tile_of(round->cave.size, job->at);
    unsigned mixes = round->lemmings[job->worker].hire.mixes;
    flood_from_job(flood, job->at, mixes);
    flood_fill(flood);
    budget_spend(&xray->budget, flood->bfs.reached);
    for (int id = 0; id < round->ledger->released; id++) {
        const Lemming *lemming = &round->lemmings[id];
        const Job *taken = colony_job_of(round, lemming);
        if ((!taken || taken >= job) && talents_suit(lemming->body.talents, job->skill))
            xray_add(xray, (XrayStep){STEP_MEASURE, 1, .tile = tile,
                                      .values = {index, id, flood_steps(flood, lemming->body)}});
    }
    xray_add(xray,
             (XrayStep){STEP_HIRE, .landmark = true, .tile = tile,
                        .values = {index, job->worker, round->lemmings[job->worker].hire.steps}});
}

const char *xray_straight_record(const Scene *scene, Xray *xray, const LemmingsState *colony) {
    StraightFilm *film = xray->memory = ARENA_NEW(&xray->arena, StraightFilm);
    *film = (StraightFilm){{draw}, round_replay(scene, xray, colony, DISPATCH_STRAIGHT, NULL)};
    if (!film->round)
        return "The ground has changed too much since that round to run it again.";
    snprintf(xray->title, sizeof xray->title, "straight-line choice at tick %d",
             colony->ledger->minutes.tick);
    xray->landmark_name = "choice";
    for (int index = 0; index < film->round->ledger->job_count && !xray->budget.cancelled; index++)
        if (film->round->jobs[index].worker != NOBODY)
            record_job(xray, film->round, index);
    return NULL;
}
