// The lab's world: a map to edit, a query on it, and a walker who tries the answer.
//
// Time passes only under the autopilot. Then a run begins: the search is shown growing, and the
// walker follows what it found. Any edit calls the walker back and ends the run.
#ifndef LAB_RULES_H
#define LAB_RULES_H

#include "ai/search.h"
#include "engine/game.h"

enum {
    LAB_PAINT = 1, // value: a LabTool
    LAB_ERASE,
    LAB_SET_WAYS,      // value: 4 or 8
    LAB_SET_SMOOTHING, // value: 0 or 1
    LAB_LOWER_WEIGHT,
    LAB_RAISE_WEIGHT,
    LAB_WALK, // to a tile beside the walker
    LAB_GIVE_UP,
};

typedef enum { LAB_TOOL_WALL, LAB_TOOL_MUD, LAB_TOOL_START, LAB_TOOL_GOAL, LAB_TOOL_COUNT } LabTool;

typedef struct {
    Cost walked;
    int32_t ticks, steps;
} LabRun;

typedef struct {
    LabRun run;
    Tile start, goal, walker;
    int32_t ways, smoothing;
    int32_t weight_choice;
    int64_t mud; // how many tiles of it
} LabState;

typedef struct {
    LabState *state;
    Grid grid; // its weights are part of the state, and its moves follow from them
} Lab;

void *lab_open(World *world);
const char *lab_apply(World *world, Command command);
void lab_step(World *world);
void lab_refresh(World *world);
const char *lab_audit(const World *world);
void lab_save(const World *world, FILE *out);

PathQuery lab_query(const Lab *lab);
// A smoothed route runs at any angle, however it was found.
Ways lab_walking_ways(const Lab *lab);
// NULL if this paint or erase command would be carried out, or why not.
const char *lab_edit_refusal(const Lab *lab, Command command);

#endif
