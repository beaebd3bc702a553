// A lesson: a small level, a moment of it with a question, and a moment that gives the answer.
// The answer itself is never written down: it is whatever the real search does.
#ifndef ENGINE_LESSON_H
#define ENGINE_LESSON_H

#include "engine/level/level_source.h"

enum { LESSON_TEXT_BYTES = 320, LESSON_MOST_TICKS = 100000, LESSON_MOST_CHOICES = 5 };

typedef enum {
    SEEK_NO_XRAY,
    SEEK_STEP,     // the one with a given number
    SEEK_NEXT,     // the one after the question's
    SEEK_LANDMARK, // the first landmark after the question's step, or of all
    SEEK_LAST,
} XraySeek;

typedef struct {
    int tick;
    Layers layers;
    int agent; // from 1; 0 for the autopilot
    XraySeek seek;
    int step; // from 1
    char words[LESSON_TEXT_BYTES];
} LessonMoment;

typedef enum {
    ANSWER_MARK,   // the tile with the Next mark
    ANSWER_STEP,   // the tile of the x-ray's step
    ANSWER_SOURCE, // the tile that the step came from
    ANSWER_WIN,    // whether the game has been won
    ANSWER_CHOICE, // the choice that the caption bears out
} AnswerKind;

typedef struct {
    char label[LESSON_TEXT_BYTES];
    char phrase[LESSON_TEXT_BYTES]; // what the caption says if this is the answer
} LessonChoice;

typedef struct {
    char title[LESSON_TEXT_BYTES], question[LESSON_TEXT_BYTES];
    LessonMoment asking, answering;
    AnswerKind answer;
    LessonChoice choices[LESSON_MOST_CHOICES]; // none if the answer is a tile
    int choice_count;
    char expected[LESSON_TEXT_BYTES]; // what the words take the answer to be; may be empty
    LevelSource source;
    const Brain *brain;
    uint64_t seed;
    Arena arena;
} Lesson;

// `name` labels it, and must last. Fills `problems` afresh. On failure there is nothing to free.
bool lesson_read(Lesson *lesson, const char *name, const char *text, Problems *problems);
void lesson_free(Lesson *lesson);

#endif
