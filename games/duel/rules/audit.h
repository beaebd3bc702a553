// What must hold of a duel at all times.
#ifndef DUEL_RULES_AUDIT_H
#define DUEL_RULES_AUDIT_H

#include "engine/world.h"

const char *duel_audit(const World *world);

#endif
