#include "stealth/view/machine_panel.h"

#include "engine/picture/paint_machine.h"

static MachinePicture picture_of(const Forecast *forecast, const Weighing *weighing, int tried) {
    const Chooser *chooser = forecast_chooser(forecast, weighing);
    MachinePicture picture = {&chooser->machine, .trace = &weighing->trace, .tried = tried};
    for (int state = 0; state < chooser->count; state++)
        picture.states[state] = forecast_choice_name(forecast, weighing->node, state);
    for (int arrow = 0; arrow < chooser->machine.arrow_count; arrow++)
        picture.triggers[arrow] = chooser->cues[arrow].test.text;
    return picture;
}

void stealth_draw_machine(Pen *pen, const Forecast *forecast, const Weighing *weighing, int tried) {
    MachinePicture picture = picture_of(forecast, weighing, tried);
    pen_print(pen, INK_DIM, "One state at a time:\n");
    paint_machine(pen, &picture);
    if (tried > 0)
        pen_print(pen, INK_DIM, "Arrows tried:\n");
    paint_machine_trials(pen, &picture);
}

void stealth_explain_arrow(Pen *pen, const Forecast *forecast, const Weighing *weighing,
                           int tried) {
    MachinePicture picture = picture_of(forecast, weighing, tried);
    const MachineTrace *trace = &weighing->trace;
    if (tried == 0) {
        pen_wrap(pen, INK_PLAIN,
                 "He is in the state \"%s\", and leaves it by the first arrow whose trigger holds.",
                 picture.states[trace->start]);
        return;
    }
    int index = trace->arrows[tried - 1];
    Arrow arrow = picture.machine->arrows[index];
    const char *to = arrow.to == MACHINE_EXIT ? "done" : picture.states[arrow.to];
    if (trace->taken[tried - 1])
        pen_wrap(pen, INK_PLAIN, "\"%s\" holds, so he goes from \"%s\" to \"%s\".",
                 picture.triggers[index], picture.states[arrow.from], to);
    else
        pen_wrap(pen, INK_PLAIN, "\"%s\" does not hold, so he does not go to \"%s\"%s.",
                 picture.triggers[index], to,
                 tried == trace->count ? ". No arrow is left, and he stays" : "");
}
