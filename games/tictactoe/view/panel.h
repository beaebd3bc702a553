// The thoughts layer: one branch of the tree, and what each method would spend on it.
#ifndef TICTACTOE_VIEW_PANEL_H
#define TICTACTOE_VIEW_PANEL_H

#include "engine/scene.h"
#include "tictactoe/brains/mind.h"
#include "tictactoe/view/walk.h"

void panel_draw(Scene *scene, const TictactoeMind *thought, const Stop *stop);
// "X b2", for a move that follows so many others.
void panel_print_move(Pen *pen, const Marks *root, int ply, Move move, Style attributes);
// Two rows that say who is MAX and who is MIN.
void panel_print_roles(Pen *pen, Mark player);
// A paragraph on how a method works, if there is room for it.
void panel_print_method(Pen *pen, Method method);
// Moves down until only so many rows are left.
void panel_skip_to_foot(Pen *pen, int rows);

#endif
