#include "defense/level/layout.h"

#include "engine/level/level_reader.h"

static const Group standard_waves[] = {
    {CREEP_PLAIN, 8},     {CREEP_PLAIN, 10},    {CREEP_FAST, 10},  {CREEP_SWARM, 24},
    {CREEP_ARMOURED, 8},  {CREEP_FLYING, 8},    {CREEP_WARY, 10},  {CREEP_FAST, 12},
    {CREEP_SWARM, 28},    {CREEP_BOSS, 1},      {CREEP_PLAIN, 12}, {CREEP_FLYING, 8},
    {CREEP_ARMOURED, 10}, {CREEP_WARY, 12},     {CREEP_SWARM, 32}, {CREEP_FAST, 14},
    {CREEP_FLYING, 10},   {CREEP_ARMOURED, 12}, {CREEP_SWARM, 36}, {CREEP_BOSS, 2},
};

enum { STRONGEST_WAVE = 1000, MOST_HEALTH = 1000000000 };

int defense_plain_bounty(int index) {
    return 4 + min_int(index, STRONGEST_WAVE);
}

// Gold piles up with the square of the waves and health with the cube. A maze must make up the gap.
static int64_t growth_percent(int index) {
    int64_t wave = min_int(index, STRONGEST_WAVE);
    return 100 + 40 * wave + 6 * wave * wave + 8 * wave * wave * wave / 5;
}

Wave defense_wave(const Layout *layout, int index) {
    Wave wave = layout->waves[index % layout->wave_count];
    int64_t growth = growth_percent(index) * level_number(layout->level, DEFENSE_HEALTH);
    for (Group *group = wave.groups; group < wave.groups + wave.group_count; group++) {
        const CreepStats *stats = &defense_creeps[group->kind];
        int64_t health = stats->health * growth / 10000;
        group->health = health > MOST_HEALTH ? MOST_HEALTH : max_int(1, (int)health);
        group->bounty = divide_up(defense_plain_bounty(index) * stats->bounty_percent, 100);
    }
    return wave;
}

bool defense_is_site(const Layout *layout, Tile tile) {
    return layout->level->tiles[tile] == '.' || layout->level->tiles[tile] == '~';
}

Tile defense_flood(Bfs *flood, const Layout *layout, const Grid *grid, int destination) {
    reach_from(flood, grid, layout->goals[destination]);
    for (int index = 0; index < layout->spawns.count; index++)
        if (bfs_steps(flood, layout->spawns.tiles[index]) == BFS_UNREACHED)
            return layout->spawns.tiles[index];
    return NO_TILE;
}

static void read_tiles(Layout *layout, Arena *arena) {
    grid_init(&layout->terrain, layout->size, arena);
    for (Tile tile = 0; tile < size_area(layout->size); tile++) {
        char symbol = layout->level->tiles[tile];
        layout->terrain.weight[tile] = symbol == '#'   ? GRID_BLOCKED
                                       : symbol == '~' ? MUD_WEIGHT
                                                       : GRID_FLOOR;
        if (symbol == 'S') {
            tile_list_add(&layout->spawns, tile, arena);
        } else if (symbol == 'E' || (symbol >= '1' && symbol <= '9')) {
            tile_list_add(&layout->goals[ANY_GOAL], tile, arena);
            tile_list_add(&layout->goals[symbol == 'E' ? GOAL_E : symbol - '0'], tile, arena);
        }
    }
    grid_refresh(&layout->terrain);
}

static void read_waves(Layout *layout, Problems *problems) {
    const SettingValue *waves = &layout->level->values[DEFENSE_WAVE];
    for (int index = 0; index < min_int(waves->line_count, MAX_WAVES); index++)
        layout->wave_count += defense_read_wave(&layout->waves[layout->wave_count],
                                                waves->lines[index], layout->goals, problems);
    if (layout->wave_count > 0)
        return;
    for (int index = 0; index < COUNT_OF(standard_waves); index++)
        layout->waves[layout->wave_count++] =
            (Wave){{standard_waves[index]}, 1, USUAL_DELAY_SECONDS};
}

static void sum_up_waves(Layout *layout) {
    bool any_walks = false;
    for (const Wave *wave = layout->waves; wave < layout->waves + layout->wave_count; wave++) {
        layout->creep_count += defense_wave_creeps(wave);
        layout->longest_delay_seconds = max_int(layout->longest_delay_seconds, wave->delay_seconds);
        for (const Group *group = wave->groups; group < wave->groups + wave->group_count; group++)
            if (defense_creeps[group->kind].gait != GAIT_FLY)
                any_walks = layout->walked[group->destination] = true;
    }
    layout->walked[ANY_GOAL] |= !any_walks;
}

static void read_towers(Layout *layout, Problems *problems) {
    const SettingValue *towers = &layout->level->values[DEFENSE_TOWERS];
    for (int kind = 0; kind < TOWER_KINDS; kind++)
        layout->for_sale[kind] = towers->line_count == 0;
    for (int index = 0; index < towers->line_count; index++) {
        SettingLine line = towers->lines[index];
        for (int word = 0, kind = 0; word < line.count; word++)
            if (word_to_choice(line.words[word], "tower", defense_tower_names, &kind, problems))
                layout->for_sale[kind] = true;
    }
}

void defense_read_layout(Layout *layout, const Level *level, Arena *arena, Problems *problems) {
    *layout = (Layout){.level = level, .size = level->size};
    read_tiles(layout, arena);
    read_waves(layout, problems);
    sum_up_waves(layout);
    read_towers(layout, problems);
}

void defense_spell_out(Level *level) {
    bool has_waves = level->values[DEFENSE_WAVE].line_count > 0;
    for (int index = 0; !has_waves && index < COUNT_OF(standard_waves); index++)
        level_set(level, "wave %s %d", defense_creep_names[standard_waves[index].kind],
                  standard_waves[index].count);
    bool has_towers = level->values[DEFENSE_TOWERS].line_count > 0;
    for (int kind = 0; !has_towers && kind < TOWER_KINDS; kind++)
        level_set(level, "towers %s", defense_tower_names[kind]);
}
