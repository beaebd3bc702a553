#include "lab/view/status.h"

void lab_write_status(Pen *pen, const LabPicture *picture) {
    if (!picture->mind || !picture->finder || picture->finder->result == SEARCH_STOPPED) {
        pen_print(pen, INK_PLAIN, "searching");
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

void lab_write_verdict(Scene *scene, const LabPicture *picture) {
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
