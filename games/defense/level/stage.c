#include "defense/level/stage.h"

#include "defense/level/generate.h"
#include "defense/level/wave.h"
#include "engine/level/level_reader.h"

enum { FEWEST_WAVES = 4, MOST_WAVES = 8, FIRST_MIXED_STAGE = 4, FIRST_BOSS_STAGE = 3 };

// In the order in which a run meets them. A stage has a theme, which every other wave follows.
static const struct {
    CreepKind kind;
    int count;
    const char *hint;
} themes[] = {
    {CREEP_PLAIN, 10, "Plain creeps lead. Wind them past the same towers again and again."},
    {CREEP_FAST, 10, "Fast creeps lead. Frost keeps them under fire."},
    {CREEP_SWARM, 24, "Swarms lead. A cannon hits many at once."},
    {CREEP_ARMOURED, 7, "Armour leads. Only snipers pierce it."},
    {CREEP_FLYING, 7, "Flyers lead, and ignore the maze. Line their way with flak."},
    {CREEP_WARY, 10, "The wary lead, and go round fire. Leave them only one way."},
};

// It rises with every stage, towards the most that the architect can hold.
static int health_percent(int stage) {
    enum { FIRST = 110, LIMIT = 540, HALF_WAY_STAGES = 8 };
    return LIMIT - (LIMIT - FIRST) * HALF_WAY_STAGES / (HALF_WAY_STAGES + stage - 1);
}

static Text name_group(int theme, int percent) {
    return text_of("%s %d", defense_creep_names[themes[theme].kind],
                   themes[theme].count * percent / 100);
}

static void set_waves(Level *level, Random *random, int stage, int theme) {
    int known = min_int(stage + 2, COUNT_OF(themes));
    int waves = min_int(FEWEST_WAVES + stage / 2, MOST_WAVES);
    level_set(level, "wave %s", name_group(0, 70).text);
    for (int wave = 1; wave < waves; wave++) {
        int other = random_below(random, known);
        if (wave == waves - 1 && stage >= FIRST_BOSS_STAGE)
            level_set(level, "wave boss 1 and %s", name_group(theme, 40).text);
        else if (wave % 2 == 1)
            level_set(level, "wave %s", name_group(theme, 100).text);
        else if (stage >= FIRST_MIXED_STAGE && other != theme)
            level_set(level, "wave %s and %s", name_group(other, 70).text,
                      name_group(theme, 40).text);
        else
            level_set(level, "wave %s", name_group(other, 100).text);
    }
}

void defense_generate_stage(Level *level, Random *random, int stage) {
    Size size = {random_between(random, 16, 22)};
    size.height = random_between(random, 9, 13);
    int spawns = random_between(random, 1, min_int(1 + stage / 3, 3));
    int theme = stage <= COUNT_OF(themes) ? stage - 1 : random_below(random, COUNT_OF(themes));
    defense_generate_ground(level, random, size, spawns);
    level_set(level, "health %d", health_percent(stage));
    set_waves(level, random, stage, theme);
    snprintf(level->hint, sizeof level->hint, "%s", themes[theme].hint);
}
