// The commands, as keys and brains spell them.
#ifndef LEMMINGS_RULES_ACTIONS_H
#define LEMMINGS_RULES_ACTIONS_H

#include "lemmings/rules/state.h"

enum {
    LEMMINGS_POST = 1, // `value` is the Skill, and `option` is POST_EAST or POST_WEST
    LEMMINGS_CANCEL,
    LEMMINGS_URGE,
    LEMMINGS_RATE,
    LEMMINGS_GIVE_UP,
    LEMMINGS_DISPATCH,
    LEMMINGS_AT, // `value` is the tick until which the next order is held
};
enum { POST_EAST, POST_WEST };

static inline Command lemmings_post(Skill skill, Point at, int facing) {
    return (Command){LEMMINGS_POST, at, (int)skill, facing == FACING_LEFT ? POST_WEST : POST_EAST};
}

static inline Job lemmings_job_in(Command post) {
    return (Job){post.at, .worker = NOBODY, (uint8_t)post.value,
                 post.option == POST_WEST ? FACING_LEFT : FACING_RIGHT};
}

#endif
