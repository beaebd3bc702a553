// What must hold after every command and every tick.
#ifndef DEFENSE_RULES_AUDIT_H
#define DEFENSE_RULES_AUDIT_H

#include "defense/rules/state.h"

const char *defense_audit(const World *world);

#endif
