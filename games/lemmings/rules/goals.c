#include "lemmings/rules/goals.h"

#include "lemmings/rules/state.h"

static const Ledger *ledger_of(const World *world) {
    return ((const LemmingsState *)world->self)->ledger;
}

static bool saved_everyone(const World *world) {
    const Ledger *ledger = ledger_of(world);
    return ledger->saved >= ledger->count - level_number(world->level, LEVEL_TOLL);
}

static bool was_swift(const World *world) {
    return ledger_of(world)->tick <= level_number(world->level, LEVEL_SWIFT);
}

static void add_part(ScoreSheet *sheet, int64_t points, Text what) {
    ScorePart *part = &sheet->parts[sheet->count++];
    *part = (ScorePart){.points = points};
    text_append(part->what, sizeof part->what, "%s", what.text);
}

static void explain(const World *world, ScoreSheet *sheet) {
    const LemmingsState *colony = world->self;
    const Ledger *ledger = colony->ledger;
    sheet->count = 0;
    if (ledger->gems == 0) {
        add_part(sheet, ledger->saved, text_of("%d of %d home", ledger->saved, ledger->count));
    } else if (colony_outcome(colony) != OUTCOME_WON) {
        int found = ledger->gems - ledger->gems_left;
        add_part(sheet, found,
                 text_of("%d of %d gem%s", found, ledger->gems, text_plural(ledger->gems)));
    } else {
        add_part(sheet, TIME_PAR + WALKING_PAR, text_of("a win with every gem"));
        add_part(sheet, -colony_time_cost(colony),
                 text_of("%d tick%s", ledger->tick, text_plural(ledger->tick)));
        add_part(sheet, -colony_walking_cost(colony),
                 text_of("%d step%s to jobs", ledger->walked, text_plural(ledger->walked)));
    }
}

static int64_t ticks_taken(const World *world) {
    return ledger_of(world)->tick;
}

const Goals lemmings_goals = {
    .medals = {{"everyone", "all who can be saved get home", saved_everyone},
               {"swift", "done within the level's time", was_swift}},
    .explain = explain,
    .effort = ticks_taken,
    .effort_unit = "ticks",
};
