// Living without lanes: as `safe` does, but knowing when the tail will free a door (door.h).
#ifndef SNAKE_BRAINS_SURVIVAL_H
#define SNAKE_BRAINS_SURVIVAL_H

#include "snake/brains/mind.h"

// Sketches the shortest path if the tail is in reach after it, or if it may wait for a door.
// Otherwise it sketches nothing, and returns SNAKE_RULE_STALL.
SnakeRule snake_think_meal(SnakeMind *mind, bool may_wait);
// The shortest path if there is a way out after it; otherwise it plays for time.
SnakeRule snake_think_survival(SnakeMind *mind);
// Plays for time, in the lanes where it can. Returns `rule` if its tail is in reach.
SnakeRule snake_think_stall(SnakeMind *mind, SnakeRule rule);

#endif
