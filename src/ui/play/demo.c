#include "ui/play/demo.h"

#include "engine/catalog.h"

#define ACT_TIME (7 * SECOND)

static const struct {
    Layer layer; // shown together with the paths and the thoughts
    int speed;
} acts[] = {
    {LAYER_PATHS, 0}, {LAYER_FIELD, 1}, {LAYER_VIEW, 1}, {LAYER_PATHS, 3}, {LAYER_PATHS, 5}};

static void choose_showing(Demo *demo, Setup *setup) {
    int64_t games = demo->only ? 1 : catalog_count;
    const Shelf *shelf =
        demo->only ? catalog_shelf(demo->only) : &catalog[demo->games_shown % games];
    int64_t level = demo->games_shown / games % (shelf->level_count + 1);
    setup->source = (LevelSource){
        shelf->game, level < shelf->level_count ? shelf->levels[level].name : RANDOM_LEVEL};
    setup->brains[0] = NULL;
    demo->games_shown++;
    demo->act = 0;
    demo->next_act = clock_now() + ACT_TIME;
}

void demo_open(Demo *demo, Setup *setup) {
    *demo = (Demo){setup->source.game};
    choose_showing(demo, setup);
}

DemoCue demo_direct(Demo *demo, Session *session, Microseconds *due, Layers *layers, Setup *next) {
    bool has_ended = *due != NEVER;
    *due = has_ended ? *due : demo->next_act;
    if (clock_now() < *due)
        return DEMO_CARRY_ON;
    bool is_over = has_ended || ++demo->act == COUNT_OF(acts);
    if (is_over) {
        *next = session->setup;
        next->seed = (next->seed + 1) & INT64_MAX;
        choose_showing(demo, next);
    }
    demo->next_act = clock_now() + ACT_TIME;
    session->ticker.speed = acts[demo->act].speed;
    *layers = LAYER_BIT(acts[demo->act].layer) | LAYER_BIT(LAYER_PATHS) | LAYER_BIT(LAYER_THOUGHTS);
    return is_over ? DEMO_NEXT_GAME : DEMO_CARRY_ON;
}
