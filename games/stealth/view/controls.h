// A person's keys and clicks.
#ifndef STEALTH_VIEW_CONTROLS_H
#define STEALTH_VIEW_CONTROLS_H

#include "stealth/rules/state.h"

Command stealth_interpret(const World *real, View *view, Input input);
bool stealth_locate(const World *world, Command command, Point *at);
// One who can be knocked out, or failing that anyone beside him, so that the refusal can say why.
Point stealth_choose_victim(const StealthState *game);

#endif
