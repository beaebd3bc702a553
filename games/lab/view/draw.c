#include "lab/view/draw.h"

#include "engine/scene.h"
#include "lab/view/controls.h"
#include "lab/view/layers.h"
#include "lab/view/panel.h"
#include "lab/view/status.h"
#include "lab/view/why.h"
#include "lab/view/xray.h"

static LabPicture picture_of(const Scene *scene) {
    LabPicture picture = {scene->world->self, scene->world->game->brains, .newest = NO_TILE};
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

void lab_draw(Scene *scene) {
    LabPicture picture = picture_of(scene);
    lab_draw_layers(scene, &picture);
    lab_write_panel(scene, &picture);
    lab_write_controls(scene);
    lab_write_status(&scene->status, &picture);
    if (scene->xray)
        lab_xray_explain(&scene->why, &picture);
    else
        lab_write_why(&scene->why, &picture);
    lab_write_verdict(scene, &picture);
    scene->agents = 1;
    if (board_is_zoomed_out(&scene->board))
        scene->empty[LAYER_VIEW] = "Parent arrows need room: z zooms in.";
    if (picture.mind && flow_field_settled_count(picture.mind->field) == 1)
        scene->empty[LAYER_FIELD] = "The goal is walled in, so nothing flows to it.";
}
