#include "defense/view/draw.h"

#include "defense/view/layers.h"
#include "defense/view/panel.h"
#include "defense/view/pieces.h"
#include "defense/view/status.h"
#include "defense/view/verdict.h"
#include "defense/view/why.h"
#include "defense/view/xray.h"

void defense_draw(Scene *scene) {
    Picture picture = defense_picture(scene);
    picture.scene = scene;
    scene->agents = 1 + picture.state->siege->creep_count;
    defense_write_status(&picture);
    if (world_is_over(scene->world))
        defense_write_verdict(&picture);
    defense_draw_ground(&picture);
    if (scene->xray) {
        defense_draw_xray(&picture);
        return;
    }
    defense_draw_towers(&picture);
    defense_draw_layers(&picture);
    defense_draw_creeps(&picture);
    defense_draw_shots(&picture);
    defense_label_ends(&picture);
    defense_write_why(&picture);
    defense_write_panel(&picture);
}
