#include "ui/run/run_entry.h"

#include "ui/play/play.h"
#include "ui/run/halt.h"

bool run_enter(App *app, Setup *setup, Problems *problems) {
    Run run;
    if (!run_begin(&run, &setup->source, setup->seed, problems))
        return false;
    run.is_daily = app_is_a_day(setup);
    Arena arena = {0};
    Setup stage;
    bool ran =
        !halt_run(app, &run, NULL, (Till){0}, &stage, &arena) || play_run(app, &stage, problems);
    arena_free(&arena);
    return ran;
}
