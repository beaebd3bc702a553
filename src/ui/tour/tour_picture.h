// Draws a lesson: its board, its words and its question.
#ifndef UI_TOUR_TOUR_PICTURE_H
#define UI_TOUR_TOUR_PICTURE_H

#include "ui/tour/classroom.h"

// It is lesson `index` of `count`. Returns the board as drawn.
Board tour_draw(const Classroom *room, int index, int count, Canvas *canvas);

#endif
