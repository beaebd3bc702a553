#include "defense/rules/tick.h"

#include <limits.h>

#include "defense/agents/towers.h"
#include "defense/rules/commands.h"
#include "defense/rules/waves.h"

enum { SLOWEST_STEP_TICKS = 64 }; // a chilled boss going diagonally into mud
enum { ALARM_RADIUS = 4 };

static void move_creep(const DefenseState *state, Creep *creep) {
    int progress = creep->progress + defense_creep_speed(creep);
    Direction direction = flow_field_direction(defense_field_of(state, creep), creep->tile);
    int cost = defense_step_cost(&state->layout, defense_gait(creep), creep->tile, direction);
    if (progress >= cost) {
        progress -= cost;
        creep->tile += state->layout.terrain.offset[direction];
    }
    creep->progress = (int16_t)progress;
    creep->was_hit = false;
    if (creep->chill_ticks > 0 && --creep->chill_ticks == 0)
        creep->chill_percent = 0;
}

static void widen(Breach *breach, int lives) {
    *breach = (Breach){breach->creeps + 1, breach->lives + lives};
}

static void tally_leak(Siege *siege, const Creep *creep, int lives) {
    WaveToll *toll = &siege->tolls[creep->wave % TALLIED_WAVES];
    if (toll->wave != creep->wave)
        *toll = (WaveToll){creep->wave};
    toll->lives += lives;
    widen(&toll->breaches[creep->kind], lives);
    widen(&siege->breaches[creep->kind], lives);
    if (toll->lives >= siege->worst_toll.lives)
        siege->worst_toll = *toll;
    if (lives == 0) // it followed the one that took the last life
        return;
    siege->leak_kind = creep->kind;
    siege->leak_wave = creep->wave;
}

static void charge_for_leak(World *world, const Creep *creep, Point at) {
    Siege *siege = ((DefenseState *)world->self)->siege;
    int toll = min_int(siege->lives, defense_creeps[creep->kind].toll);
    tally_leak(siege, creep, toll);
    siege->lives -= toll;
    // A stream of leaks rings once, and the last not at all, so that the board can still be read.
    if (siege->lives > 0 && defense_ticks_since_leak(world) > TICKS_PER_SECOND)
        happenings_note(world->happenings, (Happening){HAPPENING_ALARM, at, .value = ALARM_RADIUS});
    siege->leak_tick = world->happenings->tick;
    happenings_note(world->happenings, (Happening){HAPPENING_LEAK, at});
    happenings_note(world->happenings, (Happening){HAPPENING_TOLL, at, .value = -toll});
}

static void pay_for_kill(World *world, const Creep *creep, Point at) {
    Siege *siege = ((DefenseState *)world->self)->siege;
    siege->gold += creep->bounty;
    siege->earned += creep->bounty;
    happenings_note(world->happenings, (Happening){HAPPENING_KILL, at});
    happenings_note(world->happenings, (Happening){HAPPENING_BOUNTY, at, .value = creep->bounty});
}

// Pays for the dead and charges for those that got through. False for any other.
static bool settle(World *world, const Creep *creep) {
    const DefenseState *state = world->self;
    bool is_alive = creep->health > 0;
    if (is_alive && flow_field_cost(defense_field_of(state, creep), creep->tile) > 0)
        return false;
    (is_alive ? charge_for_leak : pay_for_kill)(world, creep,
                                                point_of(state->layout.size, creep->tile));
    state->siege->quiet_ticks = 0;
    return true;
}

static void remove_finished_creeps(World *world) {
    DefenseState *state = world->self;
    int kept = 0;
    for (int index = 0; index < state->siege->creep_count; index++)
        if (!settle(world, &state->creeps[index]))
            state->creeps[kept++] = state->creeps[index];
    state->siege->creep_count = kept;
}

// Sales end last in a tick, so the gap can be filled before any creep has moved.
static void run_sales(DefenseState *state) {
    int before = state->siege->tower_count;
    for (int index = before - 1; index >= 0; index--) {
        Tower *tower = &state->towers[index];
        if (tower->sale_ticks > 0 && --tower->sale_ticks == 0)
            defense_finish_sale(state, tower);
    }
    if (state->siege->tower_count < before)
        defense_reroute(state);
}

static void judge(World *world) {
    const DefenseState *state = world->self;
    Siege *siege = state->siege;
    if (siege->lives == 0)
        world->now->outcome = OUTCOME_LOST;
    else if (!defense_is_fighting(state) && !defense_has_next_wave(state))
        world->now->outcome = OUTCOME_WON;
    // Time enough to walk every tile: only a maze that keeps being flipped takes longer.
    int patience = TICKS_PER_SECOND * state->layout.longest_delay_seconds +
                   SLOWEST_STEP_TICKS * size_area(state->layout.size);
    siege->quiet_ticks = min_int(siege->quiet_ticks + 1, patience);
    world->now->stalled = siege->quiet_ticks == patience;
}

void defense_step(World *world) {
    DefenseState *state = world->self;
    Siege *siege = state->siege;
    for (int index = 0; index < siege->creep_count; index++)
        move_creep(state, &state->creeps[index]);
    defense_run_waves(world);
    defense_fire(state);
    remove_finished_creeps(world);
    run_sales(state);
    defense_keep_score(world, siege);
    judge(world);
}

int defense_ticks_since_leak(const World *world) {
    const Siege *siege = ((const DefenseState *)world->self)->siege;
    return siege->leak_tick == 0 ? INT_MAX : world->happenings->tick - siege->leak_tick;
}

bool defense_startles(const World *world) {
    return defense_ticks_since_leak(world) == 0;
}
