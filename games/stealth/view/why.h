// The line that says, in plain words, why someone is doing what they are doing.
#ifndef STEALTH_VIEW_WHY_H
#define STEALTH_VIEW_WHY_H

#include "engine/scene.h"
#include "stealth/view/telling.h"

void stealth_draw_why(Scene *scene);
// Puts the mark and the places that it names on the board, and writes the Next line.
void stealth_announce(Scene *scene, Telling telling);

#endif
