#include "lemmings/view/xray.h"

#include <string.h>

#include "lemmings/agents/dispatch.h"
#include "lemmings/view/glyphs.h"

enum { STEP_NODE, STEP_PARENT, STEP_DISTANCE }; // a step's values

typedef struct {
    Rerun rerun;
    int worker; // or NOBODY, for a job that waits
} FloodFilm;

bool lemmings_rerun(Rerun *rerun, const LemmingsState *colony, const Hire *hire) {
    if (rerun->valid && memcmp(hire, &rerun->hire, sizeof *hire) == 0)
        return true;
    rerun->hire = *hire;
    colony_copy(rerun->past, colony);
    rerun->valid = cave_roll_back(&rerun->past->cave, hire->edits);
    if (rerun->valid) {
        Flood *flood = colony_flood(rerun->past);
        flood_from_job(flood, hire->site, hire->mixes);
        if (hire->steps == BFS_UNREACHED)
            flood_fill(flood);
        else
            flood_find_body(flood, hire->from);
    }
    return rerun->valid;
}

int lemmings_last_searched(const LemmingsState *colony) {
    int last = NOBODY;
    for (int id = 0; id < colony->ledger->released; id++) {
        const Hire *hire = &colony->lemmings[id].hire;
        if (hire_took_a_search(hire) &&
            (last == NOBODY || hire->tick >= colony->lemmings[last].hire.tick))
            last = id;
    }
    return last;
}

Hire lemmings_vacancy(const LemmingsState *colony, const Job *job) {
    Hire hire = {job->at, .edits = colony->cave.journal->edits, .steps = BFS_UNREACHED,
                 .skill = job->skill, .mixes = 1};
    for (int id = 0; id < colony->ledger->released; id++)
        if (talents_suit(colony->lemmings[id].body.talents, job->skill))
            hire.mixes |= (uint8_t)(1U << colony->lemmings[id].body.talents);
    return hire;
}

const char *lemmings_xray(const Scene *scene, Xray *xray) {
    const LemmingsState *colony = scene->world->self;
    int agent = scene->view->agent;
    int worker =
        agent > 0 && agent <= colony->ledger->released ? agent - 1 : lemmings_last_searched(colony);
    if (worker == NOBODY && colony->ledger->job_count == 0)
        return "There has been no flood yet: post a job, away from any lemming.";
    Hire hire =
        worker == NOBODY ? lemmings_vacancy(colony, colony->jobs) : colony->lemmings[worker].hire;
    if (worker != NOBODY && !hire_took_a_search(&hire))
        return hire.mixes ? "This lemming was on the spot, so its job took no search."
                          : "This lemming has had no job, so no flood has chosen it.";
    FloodFilm *film = xray->memory = ARENA_NEW(&xray->arena, FloodFilm);
    *film = (FloodFilm){{colony_new(scene->world->level, &xray->arena, &xray->arena)}, worker};
    if (!lemmings_rerun(&film->rerun, colony, &hire))
        return "The ground has changed too much since that flood to run it again.";
    const Flood *flood = colony_flood(film->rerun.past);
    if (flood->bfs.expanded == 0)
        return "Nobody can stand at that job yet, so its flood cannot start.";
    snprintf(xray->title, sizeof xray->title, "flood from the %s job at %d,%d",
             lemmings_skills[hire.skill].name, hire.site.x, hire.site.y);
    int area = size_area(flood->cave->size);
    for (int index = 0; index < flood->bfs.expanded; index++) {
        int32_t node = flood->bfs.order[index], parent = flood->bfs.parent[node];
        xray_add(xray, (XrayStep){XRAY_EXPAND, .landmark = index + 1 == flood->bfs.expanded,
                                  .tile = node % area,
                                  .from = parent == NO_NODE ? NO_TILE : parent % area,
                                  .values = {node, parent, bfs_steps(&flood->bfs, node)}});
    }
    return NULL;
}

static const char *name_move(const Cave *cave, Body from, Body to) {
    if (from.clinging && from.x == to.x && !to.clinging)
        return "let go of the wall";
    if (from.clinging || to.clinging)
        return "climb up";
    if (!body_stands(cave, from))
        return "fall from here, but never return";
    if (to.y != from.y)
        return to.y < from.y ? "step up" : "step down";
    return to.x < from.x ? "walk left" : "walk right";
}

static void explain_step(Scene *scene, const FloodFilm *film) {
    static const char *const kinds[] = {"lemming", "climber", "floater", "climbing floater"};
    const XrayStep *step = &scene->xray->steps[scene->xray->shown];
    const Flood *flood = colony_flood(film->rerun.past);
    Body body = flood_body(flood, step->values[STEP_NODE]);
    int steps = step->values[STEP_DISTANCE];
    if (step->landmark && film->worker != NOBODY)
        pen_print(&scene->why, INK_PLAIN, "The flood meets lemming %d, %d step%s from the job.",
                  film->worker + 1, steps, text_plural(steps));
    else if (step->landmark)
        pen_print(&scene->why, INK_PLAIN,
                  "The flood ends: only from these tiles is the job in reach.");
    else if (step->from == NO_TILE)
        pen_print(&scene->why, INK_PLAIN, "Start at the job, and ask where a %s could come from.",
                  kinds[body.talents]);
    else
        pen_print(&scene->why, INK_PLAIN, "%d,%d is %d step%s away: a %s can %s.", body.x, body.y,
                  steps, text_plural(steps), kinds[body.talents],
                  name_move(flood->cave, body, flood_body(flood, step->values[STEP_PARENT])));
}

void lemmings_draw_xray(Scene *scene) {
    const FloodFilm *film = scene->xray->memory;
    const Hire *hire = &film->rerun.hire;
    const LemmingsState *past = film->rerun.past;
    lemmings_paint_cave(&scene->board, &past->cave);
    xray_paint_expansions(&scene->board, scene->xray);
    explain_step(scene, film);

    Pen *pen = &scene->panel;
    pen_print(pen, STYLE_BOLD, "FLOOD FILL\n\n");
    pen_wrap(pen, INK_DIM, "It runs backwards from the job, over moves that a lemming can make.");
    pen_print(pen, INK_PLAIN, "\n\nexpanded  %d\ndistance  %d\n\n", scene->xray->shown + 1,
              scene->xray->steps[scene->xray->shown].values[STEP_DISTANCE]);
    if (film->worker == NOBODY)
        return;
    lemmings_paint_lemming(&scene->board, past, &(Lemming){hire->from, ROLE_ASSIGNED}, 1);
    pen_wrap(pen, INK_DIM, "Lemming %d is shown where it stood at tick %d, when %s chose it.",
             film->worker + 1, hire->tick, dispatch_rule_names[hire->reason]);
}
