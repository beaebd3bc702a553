// What must be true of every state.
#ifndef SNAKE_RULES_AUDIT_H
#define SNAKE_RULES_AUDIT_H

#include "engine/world.h"

const char *snake_audit(const World *world);

#endif
