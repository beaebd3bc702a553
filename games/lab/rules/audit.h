// The lab's invariants.
#ifndef LAB_RULES_AUDIT_H
#define LAB_RULES_AUDIT_H

#include "engine/world.h"

const char *lab_audit(const World *world);

#endif
