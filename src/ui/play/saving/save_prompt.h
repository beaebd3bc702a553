// Asks for a file name for a level or a moment. It never overwrites without asking.
#ifndef UI_PLAY_SAVING_SAVE_PROMPT_H
#define UI_PLAY_SAVING_SAVE_PROMPT_H

#include <limits.h>

#include "engine/scene.h"
#include "ui/field.h"

typedef struct {
    bool of_level; // or else of the game so far
    bool may_replace;
    bool for_launcher; // the name is below the user's folder of levels, not the current folder
    int error;         // of the last try; EEXIST asks whether to overwrite
    Field name;
    char path[PATH_MAX];
} SavePrompt;

typedef enum { SAVE_NOT_YET, SAVE_NAMED, SAVE_CANCELLED } SaveAnswer;

void save_prompt_open_for_level(SavePrompt *prompt, const Level *level);
void save_prompt_open_for_moment(SavePrompt *prompt, const World *world);
// After SAVE_NAMED, the caller writes to `path`, and sets `error` if that fails.
SaveAnswer save_prompt_take(SavePrompt *prompt, Press press);
void save_prompt_write(const SavePrompt *prompt, Pen *question, Pen *keys);

#endif
