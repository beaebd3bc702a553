// The invariants that no command and no tick may break.
#ifndef LEMMINGS_RULES_AUDIT_H
#define LEMMINGS_RULES_AUDIT_H

#include "lemmings/rules/state.h"

const char *lemmings_audit(const World *world);

#endif
