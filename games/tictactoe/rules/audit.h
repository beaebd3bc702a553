#ifndef TICTACTOE_RULES_AUDIT_H
#define TICTACTOE_RULES_AUDIT_H

#include "engine/world.h"

const char *tictactoe_audit(const World *world);

#endif
