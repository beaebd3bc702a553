#include "defense/rules.h"

#include "defense/combat.h"
#include "defense/commands.h"
#include "defense/routes.h"

enum {
    LONGEST_WAVE_TICKS = 200,
    LEAST_CREEP_CAPACITY = 128,
    SLOWEST_STEP_TICKS = 64, // a chilled boss going diagonally into mud
};

static int count_creeps(const Layout *layout) {
    int total = 0;
    for (int index = 0; index < layout->wave_count; index++)
        total += layout->waves[index].count;
    return total;
}

void *defense_open(World *world) {
    const Level *level = world->level;
    Defense *defense = ARENA_NEW(&world->cache, Defense);
    defense_read_layout(&defense->layout, level, &world->cache, NULL);
    defense->tower_capacity = min_int(size_area(level->size), MAX_TOWERS);
    defense->creep_capacity =
        clamp_int(count_creeps(&defense->layout), LEAST_CREEP_CAPACITY, MAX_CREEPS);
    defense->siege = ARENA_NEW(&world->state, Siege);
    defense->towers = ARENA_ARRAY(&world->state, Tower, defense->tower_capacity);
    defense->creeps = ARENA_ARRAY(&world->state, Creep, defense->creep_capacity);
    defense->siege->gold = level_number(level, DEFENSE_GOLD);
    defense->siege->lives = level_number(level, DEFENSE_LIVES);
    defense->crowd = defense_new_crowd(level->size, defense->creep_capacity, &world->cache);
    defense_open_survey(&defense->survey, level->size, &world->cache);
    defense_open_routes(defense, &world->cache);
    world->now->waiting = true;
    world->now->score = (int64_t)POINTS_PER_LIFE * defense->siege->lives;
    return defense;
}

bool defense_has_wave(const Defense *defense, int index) {
    return index < defense->layout.wave_count || defense->siege->endless;
}

bool defense_is_releasing(const Defense *defense) {
    const Siege *siege = defense->siege;
    const Layout *layout = &defense->layout;
    return siege->waves_called > 0 &&
           siege->released < layout->waves[(siege->waves_called - 1) % layout->wave_count].count;
}

bool defense_is_fighting(const Defense *defense) {
    return defense->siege->creep_count > 0 || defense_is_releasing(defense);
}

bool defense_can_call(const Defense *defense) {
    return !defense_is_releasing(defense) &&
           defense_has_wave(defense, defense->siege->waves_called);
}

int defense_call_bonus(const Defense *defense) {
    return defense->siege->break_ticks / (3 * TICKS_PER_SECOND);
}

void defense_start_wave(World *world) {
    Siege *siege = ((Defense *)world->self)->siege;
    siege->waves_called++;
    siege->wave_ticks = siege->released = 0;
    siege->break_ticks = BREAK_TICKS;
    world->now->waiting = false;
}

int defense_wave_ticks(Wave wave) {
    return min_int((wave.count - 1) * defense_creeps[wave.kind].gap_ticks, LONGEST_WAVE_TICKS);
}

// The spawns take turns. While the board is as full as it may be, the rest of the wave waits.
static void release_creeps(Defense *defense) {
    Siege *siege = defense->siege;
    const TileList *spawns = &defense->layout.spawns;
    Wave wave = defense_wave(&defense->layout, siege->waves_called - 1);
    int span = defense_wave_ticks(wave);
    int due =
        siege->wave_ticks >= span ? wave.count : 1 + (wave.count - 1) * siege->wave_ticks++ / span;
    for (; siege->released < due && siege->creep_count < defense->creep_capacity;
         siege->released++) {
        defense->creeps[siege->creep_count++] = (Creep){
            .id = siege->next_id,
            .tile = spawns->tiles[siege->next_id % spawns->count],
            .health = wave.health,
            .full_health = wave.health,
            .bounty = wave.bounty,
            .destination = (int16_t)wave.destination,
            .kind = (uint8_t)wave.kind,
        };
        siege->next_id++;
        siege->quiet_ticks = 0;
    }
}

static void run_waves(World *world) {
    Defense *defense = world->self;
    if (defense_can_call(defense) && --defense->siege->break_ticks <= 0)
        defense_start_wave(world);
    if (defense_is_releasing(defense))
        release_creeps(defense);
}

static void move_creep(const Defense *defense, Creep *creep) {
    int speed = defense_creeps[creep->kind].speed * (100 - creep->chill_percent) / 100;
    int progress = creep->progress + speed;
    Direction direction = flow_field_direction(defense_field_of(defense, creep), creep->tile);
    int cost = defense_step_cost(&defense->layout, defense_gait(creep), creep->tile, direction);
    if (progress >= cost) {
        progress -= cost;
        creep->tile += defense->layout.terrain.offset[direction];
    }
    creep->progress = (int16_t)progress;
    creep->was_hit = false;
    if (creep->chill_ticks > 0 && --creep->chill_ticks == 0)
        creep->chill_percent = 0;
}

// Pays for the dead and charges for those that got through. False for any other.
static bool settle(Defense *defense, const Creep *creep) {
    Siege *siege = defense->siege;
    bool leaked = creep->health > 0;
    if (leaked && flow_field_cost(defense_field_of(defense, creep), creep->tile) > 0)
        return false;
    if (leaked) {
        siege->lives = max_int(0, siege->lives - defense_creeps[creep->kind].toll);
    } else {
        siege->gold += creep->bounty;
        siege->earned += creep->bounty;
    }
    siege->marks[creep->id % MARKS] = (Mark){creep->tile, MARK_TICKS, leaked};
    siege->quiet_ticks = 0;
    return true;
}

static void remove_finished_creeps(Defense *defense) {
    int kept = 0;
    for (int index = 0; index < defense->siege->creep_count; index++)
        if (!settle(defense, &defense->creeps[index]))
            defense->creeps[kept++] = defense->creeps[index];
    defense->siege->creep_count = kept;
}

// Sales end last in a tick, so the gap can be filled before any creep has moved.
static void run_sales(Defense *defense) {
    int before = defense->siege->tower_count;
    for (int index = before - 1; index >= 0; index--) {
        Tower *tower = &defense->towers[index];
        if (tower->sale_ticks > 0 && --tower->sale_ticks == 0)
            defense_finish_sale(defense, tower);
    }
    if (defense->siege->tower_count < before)
        defense_reroute(defense);
}

void defense_keep_score(World *world) {
    const Siege *siege = ((const Defense *)world->self)->siege;
    world->now->score = siege->earned + (int64_t)POINTS_PER_LIFE * siege->lives;
}

static void judge(World *world) {
    const Defense *defense = world->self;
    Siege *siege = defense->siege;
    if (siege->lives == 0)
        world->now->outcome = OUTCOME_LOST;
    else if (!defense_is_fighting(defense) && !defense_has_wave(defense, siege->waves_called))
        world->now->outcome = OUTCOME_WON;
    // Time enough to walk every tile: only a maze that keeps being flipped takes longer.
    int patience = BREAK_TICKS + SLOWEST_STEP_TICKS * size_area(defense->layout.size);
    siege->quiet_ticks = min_int(siege->quiet_ticks + 1, patience);
    world->now->stalled = siege->quiet_ticks == patience;
}

void defense_step(World *world) {
    Defense *defense = world->self;
    Siege *siege = defense->siege;
    for (int index = 0; index < MARKS; index++)
        if (siege->marks[index].ticks > 0)
            siege->marks[index].ticks--;
    for (int index = 0; index < siege->creep_count; index++)
        move_creep(defense, &defense->creeps[index]);
    run_waves(world);
    defense_fire(defense);
    remove_finished_creeps(defense);
    run_sales(defense);
    defense_keep_score(world);
    judge(world);
}

static const char *audit_creeps(const Defense *defense) {
    for (int index = 0; index < defense->siege->creep_count; index++) {
        const Creep *creep = &defense->creeps[index];
        if (creep->health <= 0 || creep->health > creep->full_health)
            return "a creep's health is out of range";
        if (defense->grids[defense_gait(creep)].weight[creep->tile] == GRID_BLOCKED)
            return "a creep is inside a tower or a rock";
        if (flow_field_direction(defense_field_of(defense, creep), creep->tile) == NO_DIRECTION)
            return "a creep is stranded";
    }
    return NULL;
}

static bool is_a_spawn_sealed(const Defense *defense) {
    const TileList *spawns = &defense->layout.spawns;
    for (int destination = 0; destination < DESTINATIONS; destination++) {
        const FlowField *field = defense->fields[GAIT_WALK][destination];
        for (int index = 0; field && index < spawns->count; index++)
            if (flow_field_cost(field, spawns->tiles[index]) == COST_UNREACHED)
                return true;
    }
    return false;
}

const char *defense_audit(const World *world) {
    const Defense *defense = world->self;
    const Siege *siege = defense->siege;
    int64_t gold = level_number(world->level, DEFENSE_GOLD) + siege->earned - siege->written_off;
    for (int index = 0; index < siege->tower_count; index++) {
        const Tower *tower = &defense->towers[index];
        if (!defense_is_site(&defense->layout, tower->tile) ||
            defense->tower_at[tower->tile] != index)
            return "a tower is out of place";
        gold -= defense_worth(tower->kind, tower->rank);
    }
    if (gold != siege->gold || gold < 0)
        return "the gold does not add up";
    return is_a_spawn_sealed(defense) ? "a spawn is sealed off" : audit_creeps(defense);
}
