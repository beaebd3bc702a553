// Keys into commands, and the footer that says what they would do.
#include "ai/smoothing.h"
#include "engine/paint.h"
#include "lab/view.h"

const Tool lab_tools[] = {
    [LAB_TOOL_WALL] = {"wall", "blocks every route"},
    [LAB_TOOL_MUD] = {"mud", "costs three times as much to step on"},
    [LAB_TOOL_START] = {"start", "moves the start"},
    [LAB_TOOL_GOAL] = {"goal", "moves the goal"},
    {0},
};

void lab_open_view(const World *world, View *view) {
    const Lab *lab = world->self;
    view->memory = ARENA_NEW(&view->arena, LabPen);
    // Near enough to the start to have it in view, and in the way, so that the first wall matters.
    Point start = point_of(lab->grid.size, lab->state->start);
    view->cursor = smoothing_follow(start, point_of(lab->grid.size, lab->state->goal), 4);
}

static Command stroke(const View *view, Point at) {
    const LabPen *pen = view->memory;
    return pen->erasing ? (Command){LAB_ERASE, at} : (Command){LAB_PAINT, at, view->tool};
}

// A pen that is dragged over what it cannot change says nothing.
static Command drag(const Lab *lab, const View *view, Point at) {
    const LabPen *pen = view->memory;
    return pen->down && !lab_edit_refusal(lab, stroke(view, at)) ? stroke(view, at) : (Command){0};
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

Command lab_interpret(const World *world, View *view, Input input) {
    const Lab *lab = world->self;
    LabPen *pen = view->memory;
    switch (input.key) {
    case PRESS_ARROW: return drag(lab, view, input.at);
    case PRESS_ENTER:
        pen->erasing = input.clicked && click_erases(lab, view, input.at);
        return stroke(view, input.at);
    case PRESS_BACKSPACE:
        pen->erasing = true;
        return pen->down ? drag(lab, view, input.at) : stroke(view, input.at);
    case 'e': *pen = (LabPen){.down = !pen->down}; return drag(lab, view, input.at);
    case 'm': return (Command){LAB_SET_WAYS, .value = FOUR_WAYS + EIGHT_WAYS - lab->state->ways};
    case 'g': return (Command){LAB_SET_SMOOTHING, .value = !lab->state->smoothing};
    case '<': return (Command){LAB_LOWER_WEIGHT};
    case '>': return (Command){LAB_RAISE_WEIGHT};
    case ';': return walk_towards(lab, input.at);
    case '!': return (Command){LAB_GIVE_UP};
    default: pen->erasing = false; return (Command){0}; // a tool was chosen
    }
}

void lab_write_controls(Scene *scene) {
    const Lab *lab = scene->world->self;
    const LabPen *pen = scene->view->memory;
    int chosen = scene->view->tool;
    for (int tool = 0; tool < LAB_TOOL_COUNT; tool++)
        paint_tool(&scene->tools, tool, tool == chosen, true, "%s", lab_tools[tool].name);
    pen_print(&scene->tools, INK_PLAIN, " ");
    pen_key(&scene->tools, 'm', "%d ways", lab->state->ways);
    pen_key(&scene->tools, 'g', "%s", lab->state->smoothing ? "smoothed" : "unsmoothed");
    scene->tools.key = '<';
    pen_print(&scene->tools, STYLE_BOLD, "< ");
    scene->tools.key = 0;
    pen_key(&scene->tools, '>', "weight %g", lab_query(lab).weight);

    pen_key(&scene->keys, PRESS_ENTER, "%s", lab_tools[chosen].name);
    pen_key(&scene->keys, PRESS_BACKSPACE, "erase");
    pen_key(&scene->keys, 'e', "%s",
            !pen->down     ? "pen"
            : pen->erasing ? "stop erasing"
                           : "lift pen");
}
