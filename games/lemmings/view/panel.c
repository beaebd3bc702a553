#include "lemmings/view/panel.h"

#include <string.h>

#include "engine/picture/next.h"
#include "engine/picture/paint.h"
#include "lemmings/agents/dispatch.h"
#include "lemmings/rules/orders.h"
#include "lemmings/view/scenery.h"
#include "lemmings/view/words.h"

enum { NAME_COLUMN = 4, STATE_COLUMN = 11, ROOMY = 40, DISPATCHER_LINES = 5, LESSON_LINES = 8 };
// Rerunning a round by every rule must not slow a frame.
enum { MOST_COMPARED_PAIRS = 2500, MOST_COMPARED_TILES = 2500 };

static void write_note(Pen *pen, int column, Style style, const char *text) {
    pen_column(pen, column);
    pen_wrap(pen, style, "%s", text);
    pen_print(pen, style, "\n");
}

static void write_job(Scene *scene, const Job *job, int number, bool is_next, Style style,
                      const char *state) {
    Pen *pen = &scene->panel;
    Tag tag = is_next ? next_tag(scene) : scenery_job_tag(job, number);
    if (style == INK_DIM)
        pen_print(pen, style, "%d", number);
    else
        pen_tag(pen, &tag);
    style = is_next ? INK_NEXT | STYLE_BOLD : style;
    pen_column(pen, NAME_COLUMN);
    pen_print(pen, style, "%s", lemmings_skills[job->skill].name);
    write_note(pen, STATE_COLUMN, style, state);
}

// The solver

// What a job is for, in one short line.
static Text sum_up_need(Loss loss) {
    bool saves_lives = loss.kind == LOSS_LIVES && end_is_death(loss.end);
    if (loss.unreached)
        return text_of("leads to job %d", loss.unreached);
    if (loss.kind == LOSS_LIVES)
        return text_of("%s %s", saves_lives ? "saves" : "frees",
                       words_count(loss.count, "lemming").text);
    if (loss.kind == LOSS_GEMS)
        return text_of("leads to %s", words_count(loss.count, "gem").text);
    return text_of("without it, %s", words_loss(loss).text);
}

static void write_errand(const LemmingsPicture *picture, int index, bool with_reason) {
    Scene *scene = picture->scene;
    const Errand *errand = &picture->briefing->errands[index];
    int tick = picture->colony->ledger->tick;
    bool is_done = tick >= errand->finished_at;
    bool is_next =
        scene->next.is_set && strcmp(scene->next.sign, text_of("%d", index + 1).text) == 0;
    Text state = text_of(is_done ? "done" : "under way");
    if (errand->started_at == NOT_EVER)
        state = text_of("never reached");
    else if (tick < errand->started_at)
        state = text_of("in %s", words_count(errand->started_at - tick, "tick").text);
    write_job(scene, &errand->job, index + 1, is_next, is_done ? INK_DIM : INK_PLAIN, state.text);
    if (!with_reason)
        return;
    bool is_cramped =
        scene->panel.area.width < ROOMY &&
        scene->panel.area.height < 3 * picture->briefing->count + 2 * DISPATCHER_LINES;
    Text reason = is_cramped ? sum_up_need(errand->loss)
                             : text_of("without it, %s", words_loss(errand->loss).text);
    write_note(&scene->panel, NAME_COLUMN, is_done ? INK_FAINT : INK_DIM, reason.text);
}

static void write_plan(const LemmingsPicture *picture) {
    Pen *pen = &picture->scene->panel;
    const Briefing *briefing = picture->briefing;
    paint_heading(pen, "The plan saves %d of %d", picture->solver->verdict.saved,
                  picture->colony->ledger->count);
    pen_print(pen, INK_DIM, "%s tried\n\n", words_count(picture->solver->attempts, "plan").text);
    bool with_reasons = 2 * briefing->count <= pen_lines_left(pen);
    int first = 0;
    while (briefing->count - first > pen_lines_left(pen) && first < briefing->count &&
           briefing->errands[first].finished_at <= picture->colony->ledger->tick)
        first++;
    for (int index = first; index < briefing->count; index++)
        write_errand(picture, index, with_reasons);
}

static void write_search(Pen *pen, const LemmingsMind *solver) {
    paint_heading(pen, solver->state == SOLVER_STUMPED ? "The solver is stumped"
                                                       : "The solver is searching");
    pen_print(pen, INK_PLAIN, "%s tried\nthe best saves %d\n",
              words_count(solver->tree->attempts, "plan").text, solver->tree->verdict.saved);
}

// The dispatcher

static void write_comparison(const LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    Pen *pen = &scene->panel;
    const LemmingsState *colony = picture->colony;
    const Minutes *minutes = &colony->ledger->minutes;
    LemmingsView *preview = lemmings_view(scene->world, scene->view);
    if (minutes->opening_count < 2 || minutes->candidate_count < 2 ||
        pen_lines_left(pen) < 3 + DISPATCH_RULES ||
        minutes->opening_count * minutes->candidate_count > MOST_COMPARED_PAIRS ||
        size_area(colony->cave.size) > MOST_COMPARED_TILES)
        return;
    int most = 1;
    for (DispatchRule rule = 0; rule < DISPATCH_RULES; rule++) {
        if (preview->compared.opening_count == 0) {
            preview->is_surveyed = false;
            if (!rerun_round(preview->scratch, colony, rule))
                return;
            preview->totals[rule] = rerun_total(preview->scratch);
        }
        most = max_int(most, preview->totals[rule].steps);
    }
    preview->compared = *minutes;
    if (preview->totals[DISPATCH_OPTIMAL].pairs < 2)
        return;
    paint_heading(pen, "Steps in its last round");
    for (DispatchRule rule = 0; rule < DISPATCH_RULES; rule++) {
        RoundTotal total = preview->totals[rule];
        bool is_used = rule == minutes->rule;
        pen_print(pen, is_used ? STYLE_BOLD : INK_DIM, "%s%-8s %4d ", is_used ? "►" : " ",
                  dispatch_rule_names[rule], total.steps);
        if (total.pairs < preview->totals[DISPATCH_OPTIMAL].pairs)
            pen_print(pen, INK_RED, "%s", words_count(total.pairs, "job").text);
        else
            paint_bar(pen, total.steps, most, pen_columns_left(pen) - 1,
                      is_used ? INK_GREEN : INK_FAINT);
        pen_print(pen, INK_PLAIN, "\n");
    }
}

static void write_gems(const LemmingsPicture *picture) {
    Pen *pen = &picture->scene->panel;
    const LemmingsState *colony = picture->colony;
    const Ledger *ledger = colony->ledger;
    const Job *vacant = NULL;
    int waiting = 0;
    for (const Job *job = colony->jobs; job < colony->jobs + ledger->job_count; job++) {
        if (job->skill == SKILL_GEM && job->worker == NOBODY) {
            vacant = vacant ? vacant : job;
            waiting++;
        }
    }
    paint_heading(pen, "Gems");
    pen_print(pen, INK_PLAIN, "%d collected, %d claimed\n", ledger->gems - ledger->gems_left,
              ledger->gems_left - waiting);
    if (vacant)
        write_note(
            pen, 0, INK_DIM,
            text_of("%d without a worker%s %s", waiting,
                    waiting == 1 || ledger->tick < ledger->whistle ? ":" : "; for the first,",
                    words_vacancy(picture, vacant).text)
                .text);
}

static void write_score(Pen *pen, const Ledger *ledger) {
    paint_heading(pen, "A win scores %d", TIME_PAR + WALKING_PAR);
    pen_print(pen, INK_PLAIN, "less %s\nless %s to jobs\n", words_count(ledger->tick, "tick").text,
              words_count(ledger->walked, "step").text);
}

// Each bar is a whole walk, filled as far as it has been walked.
static void write_walks(Pen *pen, const LemmingsState *colony) {
    bool has_heading = false;
    for (const Lemming *one = colony->lemmings; one < colony->lemmings + colony->ledger->released;
         one++) {
        if (one->role != ROLE_ASSIGNED || pen_lines_left(pen) < (has_heading ? 1 : 4))
            continue;
        if (!has_heading)
            paint_heading(pen, "Steps walked, by worker");
        has_heading = true;
        int walked = min_int(one->hire.steps, colony->ledger->tick - one->hire.tick + 1);
        pen_print(pen, INK_DIM, "%-5s %2d of %-3d", lemmings_skills[one->hire.skill].name, walked,
                  one->hire.steps);
        paint_bar(pen, walked, max_int(1, one->hire.steps), pen_columns_left(pen) - 1, INK_SKY);
        pen_print(pen, INK_PLAIN, "\n");
    }
}

static void write_posted(const LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    Pen *pen = &scene->panel;
    const LemmingsState *colony = picture->colony;
    NumberedJob jobs[MAX_POSTED];
    int count = lemmings_list_posted(picture, jobs);
    if (count > 0)
        paint_heading(pen, "Posted jobs");
    for (int index = 0; index < count; index++) {
        if (pen_lines_left(pen) < 4 && index + 1 < count) {
            pen_print(pen, INK_DIM, "and %d more\n", count - index);
            return;
        }
        const Job *job = &jobs[index].job;
        bool is_next = scene->next.is_set && point_equal(scene->next.at, job->at);
        const Hire *hire = job->worker == NOBODY ? NULL : &colony->lemmings[job->worker].hire;
        write_job(scene, job, jobs[index].number, is_next, INK_PLAIN,
                  hire ? text_of("a %d-step walk", hire->steps).text : "no worker:");
        write_note(pen, NAME_COLUMN, INK_DIM,
                   hire ? words_hiring(hire) : words_vacancy(picture, job).text);
    }
}

static void write_held_rates(Pen *pen, const LemmingsState *colony) {
    const Order *end = colony->orders + colony->ledger->order_count;
    for (const Order *order = orders_first_held(colony); order && order < end; order++)
        if (order->action == LEMMINGS_RATE)
            pen_print(pen, INK_DIM, "release every %d from t%d\n", order->value, order->tick);
}

static void write_dispatcher(const LemmingsPicture *picture, bool with_jobs) {
    Pen *pen = &picture->scene->panel;
    const Ledger *ledger = picture->colony->ledger;
    paint_heading(pen, "Who gets each job");
    pen_print(pen, INK_DIM, "%s\n", words_rules[ledger->rule]);
    pen_print(pen, INK_PLAIN, "%s walked to jobs\n", words_count(ledger->walked, "step").text);
    if (with_jobs)
        write_posted(picture);
    write_held_rates(pen, picture->colony);
    if (ledger->gems > 0 && pen_lines_left(pen) > DISPATCHER_LINES)
        write_gems(picture);
    write_comparison(picture);
    if (ledger->gems > 0 && pen_lines_left(pen) >= 4)
        write_score(pen, ledger);
    write_walks(pen, picture->colony);
    if (ledger->job_count == 0 && ledger->last_hired == NOBODY && with_jobs)
        pen_wrap(pen, INK_DIM, "\nEach job that is posted is listed here, with its worker.");
}

// A lemming

static void write_lemming(const LemmingsPicture *picture, const Lemming *lemming) {
    static const char *const talents[] = {"has no talent", "climbs", "floats", "climbs and floats"};
    static const char *const roles[] = {[ROLE_FREE] = "is free",
                                        [ROLE_ASSIGNED] = "is on its way to a job",
                                        [ROLE_WORKING] = "is at work",
                                        [ROLE_GONE] = "has left the cave"};
    Pen *pen = &picture->scene->panel;
    const Hire *hire = &lemming->hire;
    int id = colony_id(picture->colony, lemming);
    paint_heading(pen, "Lemming %d%s", id + 1, picture->chosen == lemming ? ", marked @" : "");
    pen_print(pen, INK_PLAIN, "%s\n%s\n", roles[lemming->role], talents[lemming->body.talents]);
    if (hire->mixes) {
        paint_heading(pen, "Its latest job: %s", lemmings_skills[hire->skill].name);
        write_note(pen, 0, INK_PLAIN,
                   text_of("Chosen at tick %d, %s away, because %s.", hire->tick,
                           words_count(hire->steps, "step").text, words_hiring(hire))
                       .text);
    }
    paint_heading(pen, "In the end");
    pen_print(pen, INK_PLAIN, "it %s\n",
              words_ends[future_end_of(lemmings_forecast(picture), id)].one);
}

void lemmings_write_panel(const LemmingsPicture *picture) {
    Pen *pen = &picture->scene->panel;
    const LemmingsMind *solver = picture->solver;
    if (pen_lines_left(pen) <= 0)
        return;
    if (picture->inspected) {
        write_lemming(picture, picture->inspected);
    } else if (solver && lemmings_inspects_solver(picture->scene)) {
        if (picture->briefing)
            write_plan(picture);
        else
            write_search(pen, solver);
        if (solver->state != SOLVER_SEARCHING && pen_lines_left(pen) >= DISPATCHER_LINES)
            write_dispatcher(picture, false);
        if (picture->briefing && pen_lines_left(pen) >= LESSON_LINES) {
            paint_heading(pen, "How it knows");
            pen_wrap(pen, INK_DIM,
                     "The real rules played out each plan. The winner was then played again "
                     "without each job in turn.");
        }
    } else {
        write_dispatcher(picture, true);
    }
}
