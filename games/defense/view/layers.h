// What lies over the ground: routes, the field, fire, the plan and the cursor's preview.
#ifndef DEFENSE_VIEW_LAYERS_H
#define DEFENSE_VIEW_LAYERS_H

#include "defense/view/view.h"

void defense_draw_layers(const Picture *picture);
// From each spawn that has a way.
void defense_draw_routes(const Picture *picture, const FlowField *field, const Glyph *glyph);
// From one tile to the goal.
void defense_draw_way(const Picture *picture, const FlowField *field, Tile from);
void defense_draw_fire(const Picture *picture);

#endif
