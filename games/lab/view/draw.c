#include "lab/view/draw.h"

#include "engine/scene.h"
#include "lab/view/controls.h"
#include "lab/view/layers.h"
#include "lab/view/panel.h"
#include "lab/view/status.h"
#include "lab/view/why.h"
#include "lab/view/xray.h"

static LabPicture picture_of(const Scene *scene) {
    LabPicture picture = {scene->world->self, .newest = NO_TILE};
    const LabMind *mind = scene->mind->memory;
    const LabRun *run = &picture.lab->state->run;
    if (mind->ready && (!scene->mind->interrupted || world_is_over(scene->world)))
        picture.mind = mind;
    if (scene->xray) {
        picture.finder = lab_xray_finder(scene->xray);
        picture.newest = scene->xray->steps[scene->xray->shown].tile;
    } else if (picture.mind && (!scene->autopilot || run->ticks > 0 || run->steps > 0)) {
        picture.finder = &mind->finder; // a run that is about to begin keeps its answer back
    }
    if (picture.finder && picture.finder->result == SEARCH_STOPPED)
        picture.open = pathfinder_list_open(picture.finder);
    picture.ranked = min_int(picture.open.count, lab_open_list_rows(&scene->panel));
    bool is_on_show = scene->autopilot || scene->view->hint;
    picture.walks = !scene->xray && (run->steps > 0 || (is_on_show && lab_shows_route(&picture)));
    return picture;
}

void lab_draw(Scene *scene) {
    LabPicture picture = picture_of(scene);
    if (scene->xray && lab_shows_oversight(&picture) && !view_shows(scene->view, LAYER_THOUGHTS))
        lab_explain_oversight(&scene->why, &picture);
    else if (scene->xray)
        lab_xray_explain(scene, &picture);
    else
        lab_write_why(scene, &picture);
    lab_draw_layers(scene, &picture);
    lab_write_panel(scene, &picture);
    lab_write_controls(scene);
    if (!scene->bot) // whose search the lab cannot see
        lab_write_status(&scene->status, &picture);
    lab_write_verdict(scene, &picture);
    scene->agents = 1;
    if (board_is_zoomed_out(&scene->board))
        scene->empty[LAYER_VIEW] = "Parent arrows need room: z zooms in.";
    if (picture.mind && flow_field_settled_count(picture.mind->field) == 1)
        scene->empty[LAYER_FIELD] = "The goal is walled in, so nothing flows to it.";
}
