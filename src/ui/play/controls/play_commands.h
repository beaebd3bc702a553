// A person's own moves: keys and drags become the game's commands, and take over from the
// autopilot.
#ifndef UI_PLAY_CONTROLS_PLAY_COMMANDS_H
#define UI_PLAY_CONTROLS_PLAY_COMMANDS_H

#include "ui/play/play_state.h"

void play_set_autopilot(Play *play, bool on);
// These carry out ORDER_INPUT and ORDER_DRAG.
void play_give_input(Play *play, Order order);
void play_give_drag(Play *play, Order order);

#endif
