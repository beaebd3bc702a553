#include "lemmings/view/draw.h"

#include "lemmings/view/controls.h"
#include "lemmings/view/glyphs.h"
#include "lemmings/view/layers.h"
#include "lemmings/view/panel.h"
#include "lemmings/view/status.h"
#include "lemmings/view/why.h"

static LemmingsPicture compose(Scene *scene) {
    const View *view = scene->view;
    const LemmingsState *colony = scene->world->self;
    LemmingsPicture picture = {scene, colony};
    scene->agents = 1 + colony->ledger->released;
    if (view->agent > 0 && view->agent < scene->agents)
        picture.inspected = &colony->lemmings[view->agent - 1];

    const LemmingsMind *solver = scene->mind->memory;
    bool current = scene->mind->thinking || !scene->mind->interrupted;
    if (solver && current && (scene->autopilot || view->hint))
        picture.solver = solver;
    if (scene->autopilot || scene->mind->thinking || world_is_over(scene->world))
        return picture;
    const LemmingsView *preview = lemmings_preview_enter(scene->world, view);
    picture.pointed_at = colony_job_at(colony, preview->command.at);
    if (!picture.pointed_at && !preview->refusal)
        picture.offer = preview;
    return picture;
}

// Workers go last, so that a crowd never hides one.
static void draw_lemmings(Scene *scene, const LemmingsState *colony) {
    uint8_t *company = ((LemmingsView *)scene->view->memory)->company;
    const Lemming *first = colony->lemmings, *end = first + colony->ledger->released;
    for (const Lemming *one = first; one < end; one++)
        if (lemming_is_out(one))
            company[tile_of(colony->cave.size, body_point(one->body))] = 0;
    static const Role roles[] = {ROLE_FREE, ROLE_ASSIGNED, ROLE_WORKING, ROLE_GONE};
    for (const Role *role = roles; role < roles + COUNT_OF(roles); role++) {
        for (const Lemming *one = first; one < end; one++) {
            if (one->role != *role)
                continue;
            int count = 1;
            if (*role == ROLE_FREE) {
                uint8_t *here = &company[tile_of(colony->cave.size, body_point(one->body))];
                count = *here = (uint8_t)min_int(*here + 1, UINT8_MAX);
            }
            lemmings_paint_lemming(&scene->board, colony, one, count);
        }
    }
}

static void draw_job(Board *board, const Cave *cave, Job job) {
    lemmings_paint_ghost(board, cave, &job);
    lemmings_paint_job(board, &job);
}

static void draw_plan(Board *board, const Cave *cave, const PlanStep *steps, int count) {
    for (int index = 0; index < count; index++)
        if (steps[index].command.action == LEMMINGS_POST)
            draw_job(board, cave, lemmings_job_in(steps[index].command));
}

static void draw_solver(Scene *scene, const Cave *cave, const LemmingsMind *solver) {
    if (solver->state == SOLVER_SEARCHING) {
        draw_plan(&scene->board, cave, solver->tree->attempt.steps, solver->tree->attempt.count);
    } else if (solver->state == SOLVER_SOLVED && !scene->autopilot) {
        int next = solver->next_step - (scene->mind->intent.action != NO_ACTION);
        draw_plan(&scene->board, cave, solver->plan.steps + next, next < solver->plan.count);
    }
}

static void point_out(Board *board, const LemmingsState *colony, const Lemming *lemming) {
    Point at = lemming->role == ROLE_WAITING
                   ? colony->hatches[colony_id(colony, lemming) % colony->hatch_count]
                   : body_point(lemming->body);
    if (lemming->role != ROLE_GONE)
        board_put(board, (Point){at.x, at.y - 1}, &lemmings_glyphs[LOOK_TAKER]);
}

void lemmings_draw(Scene *scene) {
    LemmingsPicture picture = compose(scene);
    const LemmingsState *colony = picture.colony;
    Board *board = &scene->board;
    lemmings_write_status(&picture);
    if (scene->xray) {
        lemmings_draw_xray(scene);
        return;
    }
    lemmings_paint_cave(board, &colony->cave);
    lemmings_draw_layers(&picture);
    for (int index = 0; index < colony->ledger->job_count; index++)
        draw_job(board, &colony->cave, colony->jobs[index]);
    if (picture.solver)
        draw_solver(scene, &colony->cave, picture.solver);
    if (picture.offer)
        lemmings_paint_ghost(board, &colony->cave, &picture.offer->job);
    draw_lemmings(scene, colony);
    if (picture.inspected)
        point_out(board, colony, picture.inspected);
    else if (picture.offer && picture.offer->taker != NOBODY)
        point_out(board, colony, &colony->lemmings[picture.offer->taker]);
    lemmings_write_panel(&picture);
    lemmings_write_why(&picture);
}
