// A lesson under way: its game brought to the question, a guess, and then the answer.
#ifndef UI_TOUR_CLASSROOM_H
#define UI_TOUR_CLASSROOM_H

#include "engine/lesson.h"
#include "engine/scene.h"
#include "ui/session.h"

// Zeroed, it is closed. It must not be moved once open.
typedef struct {
    const Lesson *lesson;
    Session session;
    Xray xray; // with no steps unless the moment has one
    int answer_step;
    Quiz quiz;
    int chosen, right_choice; // from 0, if the lesson has choices
    char trouble[400];        // why the lesson cannot go on as written, if it cannot
} Classroom;

// Each of these is false if there is trouble.
bool classroom_open(Classroom *room, const Lesson *lesson);
bool classroom_reveal(Classroom *room);
void classroom_close(Classroom *room);

bool classroom_guessed_right(const Classroom *room);
// With nowhere to draw yet.
Scene classroom_scene(const Classroom *room);

#endif
