// Keys into commands, and the footer that says what they would do.
#ifndef LAB_VIEW_CONTROLS_H
#define LAB_VIEW_CONTROLS_H

#include "engine/scene.h"

typedef enum { LAB_TOOL_WALL, LAB_TOOL_MUD, LAB_TOOL_START, LAB_TOOL_GOAL, LAB_TOOL_COUNT } LabTool;

Command lab_interpret(const World *world, View *view, Input input);
void lab_write_controls(Scene *scene);

#endif
