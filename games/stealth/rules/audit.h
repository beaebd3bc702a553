// What must always hold.
#ifndef STEALTH_RULES_AUDIT_H
#define STEALTH_RULES_AUDIT_H

#include "engine/world.h"

const char *stealth_audit(const World *world);

#endif
