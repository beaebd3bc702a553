#ifndef TICTACTOE_VIEW_LAYERS_H
#define TICTACTOE_VIEW_LAYERS_H

#include "tictactoe/view/view.h"

// The position is working space.
void tictactoe_draw_threats(Scene *scene, Position *position, const Marks *marks);
// The values, the best line and the panel.
void tictactoe_draw_thought(Scene *scene, const TictactoeMind *thought);

#endif
