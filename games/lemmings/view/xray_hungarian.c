#include "lemmings/view/xray_hungarian.h"

#include "engine/picture/paint.h"
#include "lemmings/view/film.h"
#include "lemmings/view/glyphs.h"
#include "lemmings/view/round.h"
#include "lemmings/view/words.h"

enum { STEP_TABLE = XRAY_FIRST_OWN, STEP_SWAP, STEP_RESULT };
enum { VALUE_WORKER, VALUE_JOB, VALUE_REASON };
enum { CELL_COLUMNS = 4, LABEL_COLUMNS = 2, MOST_WALKS = 40 };

typedef struct {
    Film film;
    LemmingsState *round;
    RoundTotal greedy;
    int workers, jobs;
    int *job_of, *worker_of; // as of the step shown
    int *job_before;         // each worker's, before that step's chain
} HungarianFilm;

// What a swap undid.
typedef struct {
    int job, worker;
} Upset;

static int32_t cost_of(const HungarianFilm *film, int worker, int job) {
    return film->round->dispatcher->costs[worker * film->jobs + job];
}

static bool is_paired(const HungarianFilm *film, int worker) {
    return film->job_of[worker] != NOBODY &&
           cost_of(film, worker, film->job_of[worker]) != ASSIGNMENT_IMPOSSIBLE;
}

static bool makes_room(const XrayStep *step) {
    return step->kind == STEP_SWAP && step->values[VALUE_REASON] == ASSIGNMENT_MAKES_ROOM;
}

static int find_start_of_chain(const Xray *xray) {
    int first = xray->shown;
    while (first > 0 && makes_room(&xray->steps[first - 1]))
        first--;
    return first;
}

static Upset make_swap(const HungarianFilm *film, const XrayStep *step) {
    int worker = step->values[VALUE_WORKER], job = step->values[VALUE_JOB];
    Upset upset = {film->job_of[worker], film->worker_of[job]};
    if (upset.job != NOBODY)
        film->worker_of[upset.job] = NOBODY;
    if (upset.worker != NOBODY)
        film->job_of[upset.worker] = NOBODY;
    film->job_of[worker] = job;
    film->worker_of[job] = worker;
    return upset;
}

static Upset replay_swaps(const HungarianFilm *film, const Xray *xray) {
    Upset upset = {NOBODY, NOBODY};
    int chain = find_start_of_chain(xray);
    for (int worker = 0; worker < film->workers; worker++)
        film->job_of[worker] = NOBODY;
    for (int job = 0; job < film->jobs; job++)
        film->worker_of[job] = NOBODY;
    for (int index = 0; index <= xray->shown; index++) {
        for (int worker = 0; index == chain && worker < film->workers; worker++)
            film->job_before[worker] = film->job_of[worker];
        if (xray->steps[index].kind == STEP_SWAP)
            upset = make_swap(film, &xray->steps[index]);
    }
    return upset;
}

static RoundTotal add_up(const HungarianFilm *film) {
    RoundTotal total = {0};
    for (int worker = 0; worker < film->workers; worker++) {
        total.pairs += is_paired(film, worker);
        total.steps += is_paired(film, worker) ? cost_of(film, worker, film->job_of[worker]) : 0;
    }
    return total;
}

// The pairs that this chain has made are lines, as are all of them at the end.
static void draw_pairs(Board *board, const HungarianFilm *film, bool is_final) {
    const Glyph *const glyphs = lemmings_glyphs;
    int walks = 0;
    for (int worker = 0; worker < film->workers; worker++) {
        int job = film->job_of[worker], before = film->job_before[worker];
        if (job != before && before != NOBODY)
            round_draw_walk(board, film->round, worker, before, &glyphs[LOOK_OLD_PAIR]);
        if (job == before && is_paired(film, worker) && walks++ < MOST_WALKS)
            round_draw_walk(board, film->round, worker, job,
                            &glyphs[is_final ? LOOK_ROUTE : LOOK_PAIR]);
    }
    for (int worker = 0; worker < film->workers; worker++)
        if (film->job_of[worker] != film->job_before[worker] && is_paired(film, worker))
            round_draw_walk(board, film->round, worker, film->job_of[worker], &glyphs[LOOK_ROUTE]);
}

static void explain_swap(Pen *pen, const HungarianFilm *film, const XrayStep *step, Upset upset) {
    static const char *const openings[] = {[ASSIGNMENT_BIDS] = "A bid",
                                           [ASSIGNMENT_MAKES_ROOM] = "A swap, to make room",
                                           [ASSIGNMENT_JOINS] = "The cheapest chain of swaps ends"};
    int worker = step->values[VALUE_WORKER], job = step->values[VALUE_JOB],
        cost = cost_of(film, worker, job);
    const Tag tags[] = {round_worker_tag(worker, true), round_job_tag(job, true),
                        round_job_tag(max_int(0, upset.job), false),
                        round_worker_tag(max_int(0, upset.worker), false)};
    pen_say(pen, INK_PLAIN, tags, "%s: lemming {1} takes job {2}, %s%s%s.",
            openings[step->values[VALUE_REASON]],
            cost == ASSIGNMENT_IMPOSSIBLE ? "but only on paper, having no cost for it"
                                          : text_of("%s away", words_count(cost, "step").text).text,
            upset.job != NOBODY ? ", and gives up job {3}" : "",
            upset.worker != NOBODY ? ", in place of lemming {4}" : "");
}

static void explain_step(Pen *pen, const HungarianFilm *film, const XrayStep *step, Upset upset) {
    RoundTotal total = add_up(film);
    if (step->kind == STEP_TABLE)
        pen_say(pen, INK_PLAIN, NULL,
                "Floods fill a table with the steps between %s and %s. A dot is too far to matter, "
                "or out of reach.",
                words_count(film->workers, "lemming").text, words_count(film->jobs, "job").text);
    else if (step->kind == STEP_SWAP)
        explain_swap(pen, film, step, upset);
    else
        pen_say(pen, INK_PLAIN, NULL,
                "No swap can do better: %s for %s. Giving each job in turn its nearest lemming "
                "takes %d for %d.",
                words_count(total.steps, "step").text, words_count(total.pairs, "job").text,
                film->greedy.steps, film->greedy.pairs);
}

static void write_cell(Pen *pen, const HungarianFilm *film, int worker, int job, bool is_newest) {
    int32_t cost = cost_of(film, worker, job);
    Text text = cost == ASSIGNMENT_IMPOSSIBLE ? text_of(" ·")
                : cost > 99                   ? text_of("++")
                                              : text_of("%2d", cost);
    if (film->job_of[worker] == job)
        pen_print(pen, is_newest ? INK_PINK | STYLE_BOLD | STYLE_REVERSE : INK_GREEN | STYLE_BOLD,
                  "[%s]", text.text);
    else
        pen_print(pen, cost == ASSIGNMENT_IMPOSSIBLE ? INK_FAINT : INK_DIM, " %s ", text.text);
}

// The page of the table that holds the newest pair.
static void write_table(Pen *pen, const HungarianFilm *film, int worker, int job) {
    int columns = max_int(1, (pen->area.width - LABEL_COLUMNS) / CELL_COLUMNS),
        rows = max_int(1, pen_lines_left(pen) - 1);
    int left = max_int(0, min_int(job / columns * columns, film->jobs - columns)),
        right = min_int(film->jobs, left + columns);
    int top = max_int(0, min_int(worker / rows * rows, film->workers - rows)),
        bottom = min_int(film->workers, top + rows);
    for (int column = left; column < right; column++) {
        Tag tag = round_job_tag(column, column == job);
        pen_column(pen, LABEL_COLUMNS + (column - left) * CELL_COLUMNS + 1 + (column < 9));
        pen_tag(pen, &tag);
    }
    for (int row = top; row < bottom; row++) {
        Tag tag = round_worker_tag(row, row == worker);
        pen_print(pen, INK_PLAIN, "\n");
        pen_tag(pen, &tag);
        pen_column(pen, LABEL_COLUMNS);
        for (int column = left; column < right; column++)
            write_cell(pen, film, row, column, row == worker);
    }
}

static void write_panel(Pen *pen, const HungarianFilm *film, int worker, int job) {
    enum { LEAST_LINES_FOR_A_LESSON = 24 };
    RoundTotal total = add_up(film);
    paint_heading(pen, "The Hungarian method");
    if (pen_lines_left(pen) >= LEAST_LINES_FOR_A_LESSON)
        pen_wrap(pen, INK_DIM,
                 "Bids make most pairs. Each one left over then joins by the cheapest chain of "
                 "swaps.\n\n");
    pen_print(pen, INK_DIM, "               jobs steps\n");
    pen_print(pen, INK_GREEN | STYLE_BOLD, "%-14s%5d %5d\n", "these pairs", total.pairs,
              total.steps);
    pen_print(pen, INK_PLAIN, "%-14s%5d %5d\n", "nearest first", film->greedy.pairs,
              film->greedy.steps);
    paint_heading(pen, "Steps, lemming by job");
    write_table(pen, film, worker, job);
}

static void draw(Scene *scene) {
    const HungarianFilm *film = scene->xray->memory;
    const XrayStep *step = &scene->xray->steps[scene->xray->shown];
    Upset upset = replay_swaps(film, scene->xray);
    round_draw(scene, film->round, step->values[VALUE_WORKER], step->values[VALUE_JOB]);
    draw_pairs(&scene->board, film, step->kind == STEP_RESULT);
    explain_step(&scene->why, film, step, upset);
    write_panel(&scene->panel, film, step->values[VALUE_WORKER], step->values[VALUE_JOB]);
}

static void note_swap(void *xray, AssignmentSwap swap) {
    xray_add(xray, (XrayStep){STEP_SWAP, swap.reason == ASSIGNMENT_MAKES_ROOM,
                              swap.reason == ASSIGNMENT_JOINS,
                              .values = {swap.worker, swap.job, (int32_t)swap.reason}});
}

const char *xray_hungarian_record(const Scene *scene, Xray *xray, const LemmingsState *colony) {
    const Minutes *minutes = &colony->ledger->minutes;
    xray_add(xray, (XrayStep){STEP_TABLE, .values = {NOBODY, NOBODY}});
    LemmingsState *round = round_replay(scene, xray, colony, DISPATCH_OPTIMAL, note_swap);
    const LemmingsState *greedy = round_replay(scene, xray, colony, DISPATCH_FLOOD, NULL);
    if (!round || !greedy)
        return "The ground has changed too much since that round to run it again.";
    for (XrayStep *step = xray->steps + 1; step < xray->steps + xray->count; step++)
        step->tile = tile_of(round->cave.size, round->jobs[step->values[VALUE_JOB]].at);
    xray_add(xray, (XrayStep){STEP_RESULT, .landmark = true, .values = {NOBODY, NOBODY}});

    HungarianFilm *film = xray->memory = ARENA_NEW(&xray->arena, HungarianFilm);
    *film = (HungarianFilm){
        {draw}, round, rerun_total(greedy), minutes->candidate_count, minutes->opening_count};
    film->job_of = ARENA_ARRAY(&xray->arena, int, film->workers);
    film->job_before = ARENA_ARRAY(&xray->arena, int, film->workers);
    film->worker_of = ARENA_ARRAY(&xray->arena, int, film->jobs);
    snprintf(xray->title, sizeof xray->title, "Hungarian method at tick %d", minutes->tick);
    xray->landmark_name = "chain";
    return NULL;
}
