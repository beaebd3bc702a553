#include "stealth/level/stages.h"

#include "engine/level/level_reader.h"
#include "stealth/level/generate.h"

enum { FIRST_STAGE_WITH_RATS = 4, FIRST_STAGE_WITH_CAPTAIN = 6, FIRST_HARD_STAGE = 10 };
enum { MOST_EXTRA_LOOT = 3, MOST_GUARDS = 40 };

static Size size_at(int stage) {
    static const struct {
        int from_stage;
        Size size;
    } sizes[] = {{16, {49, 28}}, {12, {41, 28}}, {8, {33, 28}},
                 {5, {33, 18}},  {3, {26, 18}},  {1, {22, 15}}};
    int index = 0;
    while (stage < sizes[index].from_stage && index + 1 < COUNT_OF(sizes))
        index++;
    return sizes[index].size;
}

void stealth_generate_stage(Level *level, Random *random, int stage) {
    // Each stage adds the next of these to the kinds that may be on guard.
    static const char *const kinds[] = {"watchman", "sentry", "archer", "watchman",
                                        "dog",      "archer", "sentry", "dog"};
    Blueprint blueprint = {size_at(stage),
                           kinds,
                           .kind_count = min_int(stage, COUNT_OF(kinds)),
                           .guards = min_int(2 + stage, MOST_GUARDS),
                           .extra_loot = min_int(stage / 4, MOST_EXTRA_LOOT),
                           .lamp_percent = min_int(10 + 10 * stage, 100),
                           .hideout_percent = max_int(100 - 5 * stage, 30),
                           .rat_percent = stage >= FIRST_STAGE_WITH_RATS ? 40 : 0,
                           .has_captain = stage >= FIRST_STAGE_WITH_CAPTAIN};
    stealth_generate_from(level, random, &blueprint);
    if (stage >= FIRST_HARD_STAGE)
        level_set(level, "difficulty hard");
}
