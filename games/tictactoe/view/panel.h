// The thoughts layer: one branch of the tree, and what each method would spend on it.
#ifndef TICTACTOE_VIEW_PANEL_H
#define TICTACTOE_VIEW_PANEL_H

#include "engine/pen.h"
#include "tictactoe/brains/mind.h"
#include "tictactoe/view/walk.h"

void panel_draw(Pen *pen, const TictactoeMind *thought, const Stop *stop);
// "▲ b2" for a move of the player at the root, who maximises, and "▼ b2" for a reply.
void panel_print_move(Pen *pen, const Marks *root, int ply, Move move, Style attributes);
// Two rows that say who is MAX and who is MIN.
void panel_print_roles(Pen *pen, Mark player);
// Moves down until only so many rows are left.
void panel_skip_to_foot(Pen *pen, int rows);

#endif
