// What stands and walks on the board: the ground, towers, creeps and shots.
#ifndef DEFENSE_VIEW_PIECES_H
#define DEFENSE_VIEW_PIECES_H

#include "defense/view/view.h"

void defense_draw_ground(const Picture *picture);
// Until the first tower is built. It spares the legend two entries.
void defense_label_ends(const Picture *picture);
void defense_draw_wall(Board *board, Point at);
void defense_draw_towers(const Picture *picture);
void defense_draw_creeps(const Picture *picture);
// Labels it on the board, for words to point at. Any walker is known by its spawn.
Tag defense_tag_creep(const Picture *picture, const Creep *creep);
void defense_draw_shots(const Picture *picture);

#endif
