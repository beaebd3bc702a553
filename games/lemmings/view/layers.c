#include "lemmings/view/layers.h"

#include <string.h>

#include "engine/picture/paint.h"
#include "engine/picture/route.h"
#include "lemmings/view/glyphs.h"
#include "lemmings/view/scenery.h"

enum { MOST_ROUTES = 12 }; // more would only be a tangle

static void draw_route(Board *board, const Cave *cave, const Lemming *worker, bool is_chosen) {
    Tile tiles[ROUTE_STEPS + 1] = {tile_of(cave->size, body_point(worker->body))};
    int count = 1;
    Body body = worker->body;
    for (Route route = worker->route; route.length > 0;) {
        body = flood_follow(cave, body, &route);
        if (!cave_is_harmless(cave, body.x, body.y))
            break;
        tiles[count++] = tile_of(cave->size, body_point(body));
    }
    const Glyph *other = &lemmings_glyphs[LOOK_OTHER_ROUTE];
    if (is_chosen)
        route_draw(board, tiles, count, &lemmings_glyphs[LOOK_ROUTE]);
    else
        route_draw_evenly(board, tiles, count, other, other->style);
}

static void draw_paths(const LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    Board *board = &scene->board;
    const LemmingsState *colony = picture->colony;
    if (world_is_over(scene->world))
        return;
    if (picture->solver && picture->solver->state == SOLVER_SEARCHING)
        scenery_paint_fates(board, colony, &picture->solver->tree->trial->future);
    else if (picture->offer)
        scenery_paint_fates(board, colony, &picture->offer->with_job);
    else if (!scene->autopilot || (picture->solver && picture->solver->state == SOLVER_STUMPED))
        scenery_paint_fates(board, colony, lemmings_outlook(scene->world, scene->view));
    int routes = 0;
    for (const Lemming *one = colony->lemmings; one < colony->lemmings + colony->ledger->released;
         one++)
        if (one->role == ROLE_ASSIGNED &&
            (one == picture->chosen ||
             (board_shows(board, body_point(one->body)) && routes++ < MOST_ROUTES)))
            draw_route(board, &colony->cave, one, one == picture->chosen);
}

// NULL, or why there is no flood to show.
static const char *rerun_hire(LemmingsView *preview, const LemmingsState *colony, Hire hire) {
    if (!hire.mixes)
        return "this lemming has had no job";
    if (memcmp(&hire, &preview->flooded, sizeof hire) != 0) {
        preview->flooded = (Hire){0};
        if (!rerun_flood(preview->past, colony, &hire))
            return "the ground has changed too much since that job";
        preview->flooded = hire;
    }
    return colony_flood(preview->past)->bfs.reached ? NULL : "nobody can stand at that job yet";
}

// The flood for whatever the player is attending to, and otherwise the dispatcher's latest.
static const char *find_flood(const LemmingsPicture *picture, LemmingsView *preview) {
    const LemmingsState *colony = picture->colony;
    const LemmingsView *offer = picture->offer;
    const Job *job = offer ? &offer->job : picture->pointed_at;
    if (picture->inspected)
        return rerun_hire(preview, colony, picture->inspected->hire);
    if (offer && offer->taker != NOBODY)
        return rerun_hire(preview, offer->with_job.colony, offer->hire);
    if (job && !offer && job->worker != NOBODY)
        return rerun_hire(preview, colony, colony->lemmings[job->worker].hire);
    if (job)
        return rerun_hire(preview, colony, rerun_vacancy(colony, job));
    int latest = rerun_last_searched(colony);
    return latest != NOBODY ? rerun_hire(preview, colony, colony->lemmings[latest].hire)
                            : "no job has been given out yet";
}

static void draw_flood(const LemmingsPicture *picture) {
    Scene *scene = picture->scene;
    LemmingsView *preview = lemmings_view(scene->world, scene->view);
    scene->empty[LAYER_FIELD] = find_flood(picture, preview);
    if (scene->empty[LAYER_FIELD])
        return;
    const Flood *flood = colony_flood(preview->past);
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
