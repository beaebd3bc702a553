// Edits of the map and the query, and the steps of the walker.
#ifndef LAB_RULES_COMMANDS_H
#define LAB_RULES_COMMANDS_H

#include "lab/rules/state.h"

enum {
    LAB_PAINT = 1, // value: a LabPaint
    LAB_ERASE,
    LAB_MOVE_START,
    LAB_MOVE_GOAL,
    LAB_SET_DIRECTIONS,
    LAB_SET_SMOOTHING,
    LAB_SET_WEIGHT,
    LAB_SET_HEURISTIC,
    LAB_WALK, // to a tile beside the walker
    LAB_RECALL,
    LAB_GIVE_UP,
};

typedef enum { LAB_PAINT_WALL, LAB_PAINT_MUD } LabPaint;

const char *lab_apply(World *world, Command command);
// NULL if this edit or option would be carried out, or why not.
const char *lab_refusal(const Lab *lab, Command command);

#endif
