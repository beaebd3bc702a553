// The habits that a player of the ladder went through, and what each saw or missed.
#ifndef TICTACTOE_VIEW_CHECKLIST_H
#define TICTACTOE_VIEW_CHECKLIST_H

#include "tictactoe/view/portrait.h"

extern const Portrait checklist_portrait;

#endif
