#include "engine/picture/paint_machine.h"

enum { WIDEST_LIST = 40, ANSWER_WIDTH = 4, WIDEST_LANE = 3 };

int paint_machine_state(const MachinePicture *picture) {
    int state = picture->trace->start;
    for (int trial = 0; trial < picture->tried; trial++)
        if (picture->trace->taken[trial])
            state = picture->machine->arrows[picture->trace->arrows[trial]].to;
    return state;
}

static Style arrow_style(const MachinePicture *picture, int arrow) {
    for (int trial = 0; trial < picture->tried; trial++)
        if (picture->trace->arrows[trial] == arrow)
            return picture->trace->taken[trial] ? INK_GOLD | STYLE_BOLD : INK_SKY;
    return INK_DIM;
}

// The way out of the machine is a row below its states.
static int row_of(const StateMachine *machine, int state) {
    return state == MACHINE_EXIT ? machine->state_count : state;
}

static void draw_lanes(Pen *pen, const MachinePicture *picture, int row) {
    const StateMachine *machine = picture->machine;
    int room = pen_columns_left(pen), last = -1;
    int width = clamp_int(room / max_int(machine->arrow_count, 1), 1, WIDEST_LANE);
    for (int index = 0; index < machine->arrow_count; index++)
        if (machine->arrows[index].from == row || row_of(machine, machine->arrows[index].to) == row)
            last = index;
    for (int index = 0; index < min_int(machine->arrow_count, room); index++) {
        int from = machine->arrows[index].from, to = row_of(machine, machine->arrows[index].to);
        const char *rail = index <= last ? "─" : " ";
        const char *mark = row == from                  ? "●"
                           : row == to                  ? (to > from ? "▼" : "▲")
                           : (row > from) != (row > to) ? "│"
                                                        : NULL;
        for (int column = 1; column < width; column++)
            pen_print(pen, INK_FAINT, "%s", rail);
        pen_print(pen, mark ? arrow_style(picture, index) : INK_FAINT, "%s", mark ? mark : rail);
    }
}

void paint_machine(Pen *pen, const MachinePicture *picture) {
    const StateMachine *machine = picture->machine;
    int live = row_of(machine, paint_machine_state(picture)), rows = machine->state_count;
    int widest = (int)sizeof "done" - 1;
    for (int state = 0; state < machine->state_count; state++)
        widest = max_int(widest, text_width(picture->states[state]));
    for (int index = 0; index < machine->arrow_count; index++)
        rows = max_int(rows, row_of(machine, machine->arrows[index].to) + 1);
    for (int row = max_int(live + 1 - pen_lines_left(pen), 0); row < rows; row++) {
        const char *name = row < machine->state_count ? picture->states[row] : "done";
        pen_print(pen, INK_GOLD | STYLE_BOLD, row == live ? "►" : " ");
        pen_print(pen, row == live ? INK_GOLD | STYLE_BOLD | STYLE_REVERSE : INK_PLAIN, "[%s%*s]",
                  name, widest - text_width(name), "");
        draw_lanes(pen, picture, row);
        pen_print(pen, INK_PLAIN, "\n");
    }
}

void paint_machine_trials(Pen *pen, const MachinePicture *picture) {
    for (int trial = 0; trial < picture->tried; trial++) {
        int index = picture->trace->arrows[trial], to = picture->machine->arrows[index].to;
        bool taken = picture->trace->taken[trial];
        pen_wrap(pen, taken ? INK_GOLD : INK_SKY, "%s → %s", picture->triggers[index],
                 to == MACHINE_EXIT ? "done" : picture->states[to]);
        if (pen_columns_left(pen) < ANSWER_WIDTH)
            pen_print(pen, INK_PLAIN, "\n");
        pen_column(pen, min_int(pen->area.width, WIDEST_LIST) - ANSWER_WIDTH);
        pen_print(pen, taken ? INK_GREEN : INK_DIM, taken ? " yes\n" : "  no\n");
    }
}
