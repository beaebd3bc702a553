#include "lemmings/view/layers.h"

#include "engine/paint.h"
#include "lemmings/view/glyphs.h"

// In a tile's right column, which leaves the left for the flood's digit.
static void draw_route(Board *board, const Cave *cave, const Lemming *worker) {
    const Glyph *glyph = &lemmings_glyphs[LOOK_ROUTE];
    Body body = worker->body;
    for (Route route = worker->route; route.length > 0;) {
        Body next = flood_follow(cave, body, &route);
        Direction rise = next.y > body.y ? SOUTH : NORTH, run = next.x > body.x ? EAST : WEST;
        paint_side_arrow(board, body_point(body), next.x == body.x ? rise : run, glyph,
                         glyph->style);
        body = next;
    }
}

static void draw_fates(Board *board, const LemmingsState *present, const Future *future) {
    const LemmingsState *colony = future->colony;
    Size size = colony->cave.size;
    for (int index = 0; index < future->trodden_count; index++)
        if (future->trail[future->trodden[index]] & TRAIL_MARCHED)
            board_put(board, point_of(size, future->trodden[index]), &lemmings_glyphs[LOOK_TRAIL]);
    for (int id = 0; id < colony->ledger->released; id++) {
        const Lemming *lemming = &colony->lemmings[id];
        Point at = {clamp_int(lemming->body.x, 0, size.width - 1),
                    min_int(lemming->body.y, size.height - 1)};
        if (fate_is_death(lemming->fate) && present->lemmings[id].role != ROLE_GONE)
            board_put(board, at, &lemmings_glyphs[LOOK_DOOM]);
    }
}

static void draw_paths(const LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    const LemmingsState *colony = picture->colony;
    if (world_is_over(scene->world))
        return;
    const Future *future;
    if (picture->solver && picture->solver->state == SOLVER_SEARCHING)
        future = &picture->solver->trial->future;
    else if (picture->offer)
        future = &picture->offer->with_job;
    else
        future = lemmings_outlook(scene->world, scene->view);
    draw_fates(&scene->board, colony, future);
    for (int id = 0; id < colony->ledger->released; id++)
        if (colony->lemmings[id].role == ROLE_ASSIGNED)
            draw_route(&scene->board, &colony->cave, &colony->lemmings[id]);
}

// NULL, or why there is no flood to show.
static const char *rerun_hire(Rerun *rerun, const LemmingsState *colony, Hire hire) {
    if (!hire.mixes)
        return "this lemming has had no job";
    if (!lemmings_rerun(rerun, colony, &hire))
        return "the ground has changed too much since that job";
    return colony_flood(rerun->past)->bfs.reached ? NULL : "nobody can stand at that job yet";
}

// The flood for whatever the player is attending to, and otherwise the dispatcher's latest.
static const char *rerun_flood(const LemmingsPicture *picture, Rerun *rerun) {
    const LemmingsState *colony = picture->colony;
    const LemmingsView *offer = picture->offer;
    const Job *job = offer ? &offer->job : picture->pointed_at;
    if (picture->inspected)
        return rerun_hire(rerun, colony, picture->inspected->hire);
    if (offer && offer->taker != NOBODY)
        return rerun_hire(rerun, offer->with_job.colony, offer->hire);
    if (job && !offer && job->worker != NOBODY)
        return rerun_hire(rerun, colony, colony->lemmings[job->worker].hire);
    if (job)
        return rerun_hire(rerun, colony, lemmings_vacancy(colony, job));
    int latest = lemmings_last_searched(colony);
    return latest != NOBODY ? rerun_hire(rerun, colony, colony->lemmings[latest].hire)
                            : "no job has been given out yet";
}

static void draw_flood(const LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    Rerun *rerun = &lemmings_view(scene->world, scene->view)->rerun;
    scene->empty[LAYER_FIELD] = rerun_flood(picture, rerun);
    if (scene->empty[LAYER_FIELD])
        return;
    const Flood *flood = colony_flood(rerun->past);
    for (int index = flood->bfs.reached - 1; index >= 0; index--) { // the nearest layer wins a tile
        int32_t node = flood->bfs.order[index];
        paint_distance(&scene->board, body_point(flood_body(flood, node)),
                       bfs_steps(&flood->bfs, node), &lemmings_glyphs[LOOK_FLOOD]);
    }
}

// Marks the whole fall from each ledge that would kill a lemming with no talents.
static void draw_drops(Scene *scene, const Cave *cave) {
    Board *board = &scene->board;
    scene->empty[LAYER_VIEW] = "no deadly drop is in view";
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        if (!cave_is_foothold(cave, at.x, at.y))
            continue;
        for (int facing = FACING_LEFT; facing <= FACING_RIGHT; facing += 2) {
            Body body = march_step(cave, body_at(at, facing, 0));
            if (!march_is_doomed(cave, body))
                continue;
            scene->empty[LAYER_VIEW] = NULL;
            Body end = march_landing(cave, body);
            int bottom = max_int(at.y, end.y - !cave_is_harmless(cave, end.x, end.y));
            for (int y = at.y; y <= bottom; y++)
                board_put(board, (Point){clamp_int(body.x, 0, cave->size.width - 1), y},
                          &lemmings_glyphs[LOOK_DROP]);
        }
    }
}

void lemmings_draw_layers(const LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    if (view_shows(scene->view, LAYER_VIEW))
        draw_drops(scene, &picture->colony->cave);
    if (view_shows(scene->view, LAYER_FIELD))
        draw_flood(picture);
    if (view_shows(scene->view, LAYER_PATHS))
        draw_paths(picture);
}
