// The last page of the whole tour: how each question went, and where to go next.
#ifndef UI_TOUR_REPORT_H
#define UI_TOUR_REPORT_H

#include "engine/picture/canvas.h"
#include "ui/app.h"

typedef enum { GUESS_NONE, GUESS_RIGHT, GUESS_WRONG } Guess;

// `guesses` has one for each lesson.
void report_draw(const Syllabus *syllabus, const Guess *guesses, Canvas *canvas);

#endif
