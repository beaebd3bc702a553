#include "lab/view/controls.h"

#include "engine/picture/paint.h"
#include "engine/scene.h"
#include "lab/rules/commands.h"
#include "lab/view/view.h"

static Command stroke(const View *view, Point at) {
    static const Command strokes[] = {[LAB_TOOL_WALL] = {LAB_PAINT, .value = LAB_PAINT_WALL},
                                      [LAB_TOOL_MUD] = {LAB_PAINT, .value = LAB_PAINT_MUD},
                                      [LAB_TOOL_START] = {LAB_MOVE_START},
                                      [LAB_TOOL_GOAL] = {LAB_MOVE_GOAL}};
    const LabView *self = view->memory;
    Command command = self->erasing ? (Command){LAB_ERASE} : strokes[view->tool];
    command.at = at;
    return command;
}

// A pen or a mouse that is dragged over what it cannot change says nothing.
static Command drag(const Lab *lab, const View *view, Point at, bool is_down) {
    bool changes =
        is_down && size_contains(lab->grid.size, at) && !lab_refusal(lab, stroke(view, at));
    return changes ? stroke(view, at) : (Command){0};
}

// A mouse has no Backspace, so a click on what the tool paints rubs it out.
static bool click_erases(const Lab *lab, const View *view, Point at) {
    if (!size_contains(lab->grid.size, at))
        return false;
    uint8_t weight = lab->grid.weight[tile_of(lab->grid.size, at)];
    return view->tool == LAB_TOOL_WALL ? weight == GRID_BLOCKED
                                       : view->tool == LAB_TOOL_MUD && weight > GRID_FLOOR;
}

static Command walk_towards(const Lab *lab, Point target) {
    Point from = point_of(lab->grid.size, lab->state->walker);
    Point gap = point_subtract(target, from), step = {sign_int(gap.x), sign_int(gap.y)};
    if (lab_walking_ways(lab) == FOUR_WAYS)
        step = abs(gap.x) >= abs(gap.y) ? (Point){step.x, 0} : (Point){0, step.y};
    return (Command){LAB_WALK, point_add(from, step)};
}

// The keys climb a ladder, whose rungs are closest just above 1, where routes begin to change.
static Command change_weight(int weight, int step) {
    static const int tenths[] = {0, 5, 10, 11, 12, 15, 20, 30, 50, 100};
    for (int index = 0; index < COUNT_OF(tenths); index++) {
        int rung = tenths[step > 0 ? index : COUNT_OF(tenths) - 1 - index] * (DECIMAL_ONE / 10);
        if (sign_int(rung - weight) == step)
            return (Command){LAB_SET_WEIGHT, .value = rung};
    }
    return (Command){LAB_SET_WEIGHT, .value = weight};
}

Command lab_interpret(const World *world, View *view, Input input) {
    const Lab *lab = world->self;
    const LabState *state = lab->state;
    LabView *self = view->memory;
    if (input.dragged) // it goes on as the click began, painting or erasing
        return drag(lab, view, input.at, true);
    switch (input.key) {
    case PRESS_ARROW: return drag(lab, view, input.at, self->pen_down);
    case PRESS_ENTER:
        self->erasing = input.clicked && click_erases(lab, view, input.at);
        return stroke(view, input.at);
    case PRESS_BACKSPACE:
        self->erasing = true;
        return self->pen_down ? drag(lab, view, input.at, true) : stroke(view, input.at);
    case 'e':
        *self = (LabView){.pen_down = !self->pen_down};
        return drag(lab, view, input.at, self->pen_down);
    case 'm': return (Command){LAB_SET_DIRECTIONS, .value = !state->directions};
    case 'g': return (Command){LAB_SET_SMOOTHING, .value = !state->smoothing};
    case 'y':
        return (Command){LAB_SET_HEURISTIC,
                         .value = (lab_chosen_heuristic(lab) + 1) % LAB_HEURISTIC_COUNT};
    case '<': return change_weight(state->weight, -1);
    case '>': return change_weight(state->weight, 1);
    case ';': return walk_towards(lab, input.at);
    case '^': return (Command){LAB_RECALL};
    case '!': return (Command){LAB_GIVE_UP};
    default: self->erasing = false; return (Command){0}; // a tool was chosen
    }
}

void lab_write_controls(Scene *scene) {
    const Lab *lab = scene->world->self;
    const LabView *self = scene->view->memory;
    const Tool *tools = scene->world->game->tools;
    int chosen = scene->view->tool;
    for (int tool = 0; tool < LAB_TOOL_COUNT; tool++)
        paint_tool(&scene->tools, tool, tool == chosen, true, "%s", tools[tool].name);
    pen_print(&scene->tools, INK_PLAIN, " ");
    pen_key(&scene->tools, 'm', "%d ways", (int)lab_query(lab).ways);
    pen_key(&scene->tools, 'y', "%s", lab_heuristic_names[lab_chosen_heuristic(lab)]);
    scene->tools.key = '<';
    pen_print(&scene->tools, STYLE_BOLD, "< ");
    scene->tools.key = 0;
    pen_key(&scene->tools, '>', "weight %g", lab_query(lab).weight);

    pen_key(&scene->keys, PRESS_ENTER, "%s", tools[chosen].name);
    pen_key(&scene->keys, PRESS_BACKSPACE, "erase");
    pen_key(&scene->keys, 'e', "%s",
            !self->pen_down ? "pen"
            : self->erasing ? "stop erasing"
                            : "lift pen");
    pen_key(&scene->keys, 'g', "%s", lab->state->smoothing ? "unsmooth" : "smooth");
}
