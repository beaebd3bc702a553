#include "ui/run/run_play.h"

bool run_play(App *app, Setup *setup, Problems *problems) {
    (void)app;
    return run_begin(&setup->run, &setup->source, setup->seed, problems);
}
