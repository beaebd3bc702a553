#include "lab/rules/observation.h"

#include "core/hash.h"
#include "lab/rules/state.h"

char lab_terrain(const World *world, Point at) {
    const Lab *lab = world->self;
    Tile tile = tile_of(lab->grid.size, at);
    bool was_left = (tile == lab->marked.start && tile != lab->state->start) ||
                    (tile == lab->marked.goal && tile != lab->state->goal);
    if (was_left && lab->grid.weight[tile] == GRID_FLOOR)
        return LAB_FLOOR_TILE;
    return lab->tiles[tile];
}

void lab_observe(const World *world, int seat, Json *json) {
    (void)seat;
    const Lab *lab = world->self;
    PathQuery query = lab_query(lab);
    json_point(json, "walker", point_of(lab->grid.size, lab->state->walker));
    json_point(json, "start", point_of(lab->grid.size, query.start));
    json_point(json, "goal", point_of(lab->grid.size, query.goal));
    json_integer(json, "directions", query.ways);
    json_bool(json, "smoothing", lab->state->smoothing);
    json_real(json, "weight", query.weight);
    json_text(json, "heuristic", lab_heuristic_names[lab_chosen_heuristic(lab)]);
}

uint64_t lab_fingerprint(const World *world) {
    const LabState *state = ((const Lab *)world->self)->state;
    return hash_fold(hash_fold(hash_fold(0, state->walker), state->start), state->goal);
}

void lab_report(const World *world, Json *json) {
    const LabRun *run = &((const Lab *)world->self)->state->run;
    json_real(json, "length", cost_in_steps(run->walked));
    json_integer(json, "steps", run->steps);
}

static void save_choice(Level *level, LabSetting setting, int choice) {
    level->values[setting].given |= choice != level->values[setting].number;
    level->values[setting].number = choice;
}

// A marker that was moved goes with its end, unless it would cover some terrain.
static void move_marker(const Level *original, Level *level, Tile from, Tile to) {
    if (from != NO_TILE && level->tiles[to] == LAB_FLOOR_TILE)
        level->tiles[to] = original->tiles[from];
}

static void state_end(Level *level, LabSetting end, Tile tile) {
    if (lab_stated_end(level, end) != tile)
        level->values[end] = (SettingValue){.given = true, .point = point_of(level->size, tile)};
}

void lab_save(const World *world, Level *level) {
    const Lab *lab = world->self;
    const LabState *state = lab->state;
    save_choice(level, LAB_SETTING_DIRECTIONS, state->directions);
    save_choice(level, LAB_SETTING_SMOOTHING, state->smoothing);
    save_choice(level, LAB_SETTING_WEIGHT, state->weight);
    save_choice(level, LAB_SETTING_HEURISTIC, state->heuristic);
    move_marker(world->level, level, lab->marked.start, state->start);
    move_marker(world->level, level, lab->marked.goal, state->goal);
    // An end that the file leaves out depends on the walls, so it may need stating though unmoved.
    LabEnds found = lab_find_ends(level, &lab->grid);
    if (found.start != state->start || found.goal != state->goal) {
        state_end(level, LAB_SETTING_START, state->start);
        state_end(level, LAB_SETTING_GOAL, state->goal);
    }
}
