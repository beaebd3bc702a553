// A frame of the lab, and its status and "why" lines.
#include "lab/view.h"

static LabPicture picture_of(const Scene *scene) {
    LabPicture picture = {scene->world->self, .newest = NO_TILE};
    const LabMind *mind = scene->mind->memory;
    if (mind->ready && (!scene->mind->interrupted || world_is_over(scene->world)))
        picture.mind = mind;
    if (scene->xray) {
        picture.finder = lab_xray_finder(scene->xray);
        picture.newest = scene->xray->steps[scene->xray->shown].tile;
    } else if (picture.mind && (!scene->autopilot || picture.lab->state->run.ticks > 0)) {
        picture.finder = &mind->finder; // a run that is about to begin keeps its answer back
    }
    return picture;
}

static void write_status(Pen *pen, const LabPicture *picture) {
    if (!picture->mind || !picture->finder || picture->finder->result == SEARCH_STOPPED) {
        pen_print(pen, INK_DIM, "searching");
    } else if (picture->finder->result == SEARCH_NO_PATH) {
        pen_print(pen, INK_RED | STYLE_BOLD, "no route");
    } else {
        const LabMind *mind = picture->mind;
        int longer = lab_percent_longer(mind, mind->used);
        pen_print(pen, STYLE_BOLD, "length %.1f", cost_in_steps(mind->trials[mind->used].cost));
        if (longer)
            pen_print(pen, INK_ORANGE | STYLE_BOLD, ", %d%% longer than optimal", longer);
        else
            pen_print(pen, INK_GREEN, ", optimal");
    }
    if (picture->finder && pen_columns_left(pen) >= 18)
        pen_print(pen, INK_DIM, "  %d expanded", pathfinder_expanded_count(picture->finder));
}

static const char *reason_for(const Pathfinder *finder, bool optimal) {
    switch (finder->method) {
    case LAB_BFS:
        return optimal ? "here the fewest steps are also the cheapest"
                       : "it counts a diagonal or muddy step as one, like any other";
    case LAB_DIJKSTRA: return "with no estimate, it spreads evenly in every direction";
    case LAB_GREEDY:
        return optimal ? "heading straight for the goal happened to pay"
                       : "it chases the goal and forgets what the way has cost";
    case LAB_JPS: return "it opens only corners, and leaps over the rest";
    default:
        if (finder->query.weight == 0)
            return "at weight 0 it has no estimate, and is Dijkstra";
        return finder->query.weight == 1 ? "it skips every tile that cannot beat the best route"
                                         : "an inflated estimate gives up certainty for speed";
    }
}

static void write_why(Pen *why, const LabPicture *picture) {
    const LabMind *mind = picture->mind;
    if (!mind) {
        pen_print(why, INK_DIM, "Searching afresh.");
        return;
    }
    const Brain *brain = &lab_brains[mind->used];
    int expanded = mind->trials[mind->used].expanded;
    if (mind->used != mind->asked)
        pen_print(why, INK_ORANGE, "jps needs 8 ways and even ground, so with %s astar stands in.",
                  lab_jump_obstacle(picture->lab));
    else if (!picture->finder || picture->finder->result == SEARCH_STOPPED)
        pen_print(why, INK_PLAIN, "%s: %s", brain->name, brain->summary);
    else if (mind->route_count == 0)
        pen_print(why, INK_PLAIN, "%s ran out of open tiles after %d: the goal is walled off.",
                  brain->name, expanded);
    else if (mind->route_count == 1)
        pen_print(why, INK_PLAIN, "The start is on the goal already.");
    else
        pen_print(why, INK_PLAIN, "%s expanded %d: %s.", brain->name, expanded,
                  reason_for(picture->finder, lab_percent_longer(mind, mind->used) == 0));
}

static void write_verdict(Scene *scene, const LabPicture *picture) {
    const LabRun *run = &picture->lab->state->run;
    if (scene->world->now->outcome == OUTCOME_WON)
        text_append(scene->verdict, sizeof scene->verdict,
                    "Arrived in %d step%s, a length of %.1f.", run->steps, text_plural(run->steps),
                    cost_in_steps(run->walked));
    else if (world_is_over(scene->world))
        text_append(scene->verdict, sizeof scene->verdict, "%s",
                    picture->mind && picture->mind->route_count == 0 ? "No route leads to the goal."
                                                                     : "The walker gave up.");
}

void lab_draw(Scene *scene) {
    LabPicture picture = picture_of(scene);
    lab_draw_board(scene, &picture);
    lab_write_panel(scene, &picture);
    lab_write_controls(scene);
    write_status(&scene->status, &picture);
    if (scene->xray)
        lab_xray_explain(&scene->why, &picture);
    else
        write_why(&scene->why, &picture);
    write_verdict(scene, &picture);
    scene->agents = 1;
    if (scene->board.scale.cells.width == 1)
        scene->empty[LAYER_VIEW] = "Parent arrows need room: z zooms in.";
    if (picture.mind && flow_field_settled_count(picture.mind->field) == 1)
        scene->empty[LAYER_FIELD] = "The goal is walled in, so nothing flows to it.";
}

Point lab_focus(const World *world, const View *view) {
    (void)view;
    const Lab *lab = world->self;
    return point_of(lab->grid.size, lab->state->walker);
}
