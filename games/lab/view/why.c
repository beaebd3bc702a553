#include "lab/view/why.h"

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

void lab_write_why(Pen *why, const LabPicture *picture) {
    const LabMind *mind = picture->mind;
    if (!mind) {
        pen_print(why, INK_DIM, "Searching afresh.");
        return;
    }
    const Brain *brain = &picture->brains[mind->used];
    const LabState *state = picture->lab->state;
    int expanded = mind->trials[mind->used].expanded;
    if (mind->used != mind->asked)
        pen_print(why, INK_ORANGE, "jps needs 8 ways and even ground, so with %s astar stands in.",
                  lab_jump_obstacle(picture->lab));
    else if (!picture->finder || picture->finder->result == SEARCH_STOPPED)
        pen_print(why, INK_PLAIN, "%s: %s", brain->name, brain->summary);
    else if (lab_shore_parts(picture->lab->tiles, state->start, state->goal))
        pen_print(why, INK_PLAIN,
                  "One end is on land and one in water, and no step crosses a shore.");
    else if (mind->route_count == 0)
        pen_print(why, INK_PLAIN, "%s ran out of open tiles after %d: the goal is walled off.",
                  brain->name, expanded);
    else if (mind->route_count == 1)
        pen_print(why, INK_PLAIN, "The start is on the goal already.");
    else
        pen_print(why, INK_PLAIN, "%s expanded %d: %s.", brain->name, expanded,
                  reason_for(picture->finder, lab_percent_longer(mind, mind->used) == 0));
}
