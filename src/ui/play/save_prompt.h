// Asks for a file name and saves the world as a level. It never overwrites without asking.
#ifndef UI_PLAY_SAVE_PROMPT_H
#define UI_PLAY_SAVE_PROMPT_H

#include <limits.h>

#include "engine/scene.h"
#include "ui/field.h"

typedef struct {
    bool for_launcher; // the name is below the user's folder of levels, not the current folder
    int error;         // of the last try; EEXIST asks whether to overwrite
    Field name;
    char path[PATH_MAX];
} SavePrompt;

typedef enum { SAVE_NOT_YET, SAVE_DONE, SAVE_CANCELLED } SaveResult;

void save_prompt_open(SavePrompt *prompt, const Level *level);
SaveResult save_prompt_take(SavePrompt *prompt, Press press, const World *world);
void save_prompt_write(const SavePrompt *prompt, Pen *question, Pen *keys);

#endif
