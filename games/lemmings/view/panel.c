#include "lemmings/view/panel.h"

#include "engine/paint.h"
#include "engine/scene.h"
#include "lemmings/agents/dispatch.h"

enum { PLACE_COLUMN = 7, WHO_COLUMN = 15, COST_COLUMN = 21, PLAN_LINES = 6 };

static void write_row(Pen *pen, Style style, int skill, Point at, bool urgent) {
    pen_print(pen, urgent ? INK_RED : style, "%s%s", lemmings_skills[skill].name,
              urgent ? "!" : "");
    pen_column(pen, PLACE_COLUMN);
    pen_print(pen, style, "%d,%d", at.x, at.y);
    pen_column(pen, WHO_COLUMN);
}

static void write_hire(Pen *pen, const LemmingsState *colony, const Lemming *lemming) {
    const Hire *hire = &lemming->hire;
    bool walking = lemming->role == ROLE_ASSIGNED, working = lemming->role == ROLE_WORKING;
    Style style = walking ? INK_GOLD : working ? INK_ORANGE : INK_DIM;
    write_row(pen, style, hire->skill, hire->site, hire->urgent);
    pen_print(pen, style, "%c %d",
              walking   ? 'O'
              : working ? '@'
                        : ' ',
              colony_id(colony, lemming) + 1);
    pen_column(pen, COST_COLUMN);
    pen_print(pen, style, "%5d\n", hire->steps);
}

// Jobs in hand first, then the newest, then the eldest lemming.
static int64_t recency(const LemmingsState *colony, int id) {
    const Lemming *lemming = &colony->lemmings[id];
    bool in_hand = lemming->role == ROLE_ASSIGNED || lemming->role == ROLE_WORKING;
    return (in_hand * (int64_t)INT32_MAX + lemming->hire.tick) * MAX_LEMMINGS - id;
}

static void write_hires(Pen *pen, const LemmingsState *colony, int lines) {
    for (int64_t below = INT64_MAX; lines > 0; lines--) {
        int next = NOBODY;
        for (int id = 0; id < colony->ledger->released; id++)
            if (colony->lemmings[id].hire.mixes && recency(colony, id) < below &&
                (next == NOBODY || recency(colony, id) > recency(colony, next)))
                next = id;
        if (next == NOBODY)
            return;
        write_hire(pen, colony, &colony->lemmings[next]);
        below = recency(colony, next);
    }
}

static void write_waiting(Pen *pen, const LemmingsState *colony, int lines) {
    int gems = 0, unlisted = 0;
    for (const Job *job = colony->jobs; job < colony->jobs + colony->ledger->job_count; job++) {
        if (job->worker != NOBODY)
            continue;
        if (job->skill == SKILL_GEM && !job->urgent) {
            gems++;
        } else if (lines-- > 0) {
            write_row(pen, INK_PURPLE, job->skill, job->at, job->urgent);
            pen_print(pen, INK_PURPLE, "waits\n");
        } else {
            unlisted++;
        }
    }
    if (unlisted > 0)
        pen_print(pen, INK_PURPLE, "and %d more\n", unlisted);
    if (gems > 0 && colony->ledger->tick < colony->ledger->whistle)
        pen_print(pen, INK_SKY, "gems hire from tick %d\n", colony->ledger->whistle);
    else if (gems > 0)
        pen_print(pen, INK_SKY, "%d gem%s unclaimed\n", gems, text_plural(gems));
}

static void write_steps(Scene *scene, const LemmingsPlan *plan, int first, int lines) {
    for (int index = first; index < plan->count && index < first + lines; index++) {
        CommandText words = command_print(scene->world->game->actions, plan->steps[index].command);
        pen_print(&scene->panel, INK_PURPLE, "%s", words.text);
        pen_print(&scene->panel, INK_DIM, ", tick %d\n", plan->steps[index].tick);
    }
}

static void write_solver(Scene *scene, const LemmingsMind *solver) {
    Pen *pen = &scene->panel;
    pen_print(pen, STYLE_BOLD, "SOLVER  ");
    pen_print(pen, INK_DIM, "%d plan%s tried\n", solver->attempts, text_plural(solver->attempts));
    if (solver->state == SOLVER_SEARCHING) {
        pen_print(pen, INK_PLAIN, "best so far saves %d\n", solver->verdict.saved);
        write_steps(scene, &solver->tree->attempt, 0, 2 * PLAN_LINES);
    } else if (solver->state == SOLVER_STUMPED) {
        pen_print(pen, INK_RED, "none of them wins\n");
    } else {
        pen_print(pen, INK_GREEN, "its plan saves %d\n", solver->verdict.saved);
        write_steps(scene, &solver->plan, solver->next_step, scene->autopilot ? PLAN_LINES / 2 : 0);
    }
    pen_print(pen, INK_PLAIN, "\n");
}

void lemmings_write_panel(const LemmingsPicture *picture) {
    static const char *const meanings[] = {"nearest as the crow flies", "nearest on foot",
                                           "least walking in all"};
    const LemmingsState *colony = picture->colony;
    const Ledger *ledger = colony->ledger;
    Pen *pen = &picture->scene->panel;
    if (pen_lines_left(pen) <= 0)
        return;
    if (picture->solver)
        write_solver(picture->scene, picture->solver);
    if (picture->solver && picture->solver->state == SOLVER_SEARCHING)
        return;
    pen_print(pen, STYLE_BOLD, "DISPATCH  ");
    pen_print(pen, INK_GOLD, "%s\n", dispatch_rule_names[ledger->rule]);
    pen_print(pen, INK_DIM, "%s\n", meanings[ledger->rule]);
    pen_print(pen, INK_PLAIN, "%d step%s walked to jobs\n\n", ledger->walked,
              text_plural(ledger->walked));
    if (ledger->job_count == 0 && ledger->last_hired == NOBODY) {
        pen_wrap(pen, INK_DIM,
                 "No jobs yet. Each one that is posted is listed here, with its worker.");
        return;
    }
    pen_print(pen, INK_DIM, "job    at      who   steps\n");
    write_waiting(pen, colony, pen_lines_left(pen) * 2 / 3);
    write_hires(pen, colony, pen_lines_left(pen));
}
