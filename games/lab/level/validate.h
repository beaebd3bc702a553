// What a lab level must have.
#ifndef LAB_LEVEL_VALIDATE_H
#define LAB_LEVEL_VALIDATE_H

#include "engine/level/level.h"

void lab_validate(const Level *level, Problems *problems);

#endif
