// Carries out what the keys asked of the world, once no search is under way.
#ifndef UI_PLAY_CONTROLS_PLAY_ORDERS_H
#define UI_PLAY_CONTROLS_PLAY_ORDERS_H

#include "ui/play/play_state.h"

void play_carry_out(Play *play, Order order);

#endif
