// Stealth: steal the loot and reach the exit, past guards whose minds are on show.
#include "stealth/brains.h"
#include "stealth/controls.h"
#include "stealth/picture.h"
#include "stealth/setup.h"

static const char *apply(World *world, Command command) {
    return stealth_act(world->self, command);
}

static void step(World *world) {
    stealth_step(world->self);
}

static void refresh(World *world) {
    stealth_refresh(world->self);
}

static const char *audit(const World *world) {
    return stealth_audit(world->self);
}

static char terrain(const World *world, Point at) {
    return level_tile(world->level, at);
}

static void observe(const World *world, int seat, Json *json) {
    (void)seat;
    const Stealth *game = world->self;
    json_point(json, "thief", game->heist->thief.at);
    json_integer(json, "health", game->heist->thief.health);
    json_begin_array(json, "guards");
    for (int index = 0; index < game->guard_count; index++) {
        const Guard *guard = &game->guards[index];
        json_begin_object(json, NULL);
        json_integer(json, "id", index + 1);
        json_point(json, "at", guard->at);
        json_text(json, "kind", stealth_kind_names[guard->kind]);
        json_text(json, "doing", stealth_doings[guard->doing].name);
        json_bool(json, "sees", guard_sees_thief(guard));
        json_text(json, "facing", direction_names[guard->facing]);
        json_end_object(json);
    }
    json_end_array(json);
}

static void report(const World *world, Json *json) {
    const Heist *heist = ((const Stealth *)world->self)->heist;
    json_integer(json, "turns", heist->turn);
    json_bool(json, "seen", heist->seen_ticks > 0);
    json_integer(json, "knockouts", heist->knockouts);
    json_integer(json, "alarms", heist->alarms);
}

const Game stealth_game = {
    .name = "stealth",
    .title = "Stealth",
    .pitch = "Steal the loot and slip away from guards whose senses, beliefs and decisions you can "
             "read.",
    .goal = "Take every $ and reach E, keeping out of the guards' cones.",
    .rules = "Guards move only when you do, and a cross marks each step that they would see. They "
             "see further into lamplight, and not through doors. Sneak beside low cover, or step "
             "into a hiding place while nobody is watching.\n"
             "A glimpse only makes a guard stare. If he is sure, he shouts and gives chase: run, "
             "break his line of sight, then sneak. He searches where you are likeliest to be, and "
             "in time gives up.\n"
             "A stone draws the nearest guard, breaks a lamp, or hurts whoever it hits. Guards "
             "tire of decoys, remember where you hid, and raise the alarm at a body. Dogs smell "
             "you even in hiding, but open no doors.",
    .scoring =
        "100 for each piece of loot; for getting out, 200 more, 25 for each point of health, "
        "300 less the turns taken, 300 if never seen and 100 if nobody was laid out",
    .layer_help = {[LAYER_PATHS] = "guards' routes, and the autopilot's plan with its waits",
                   [LAYER_FIELD] = "where guards believe you are",
                   [LAYER_VIEW] = "cones, noise and light",
                   [LAYER_THOUGHTS] = "a guard's behaviour tree, utility scores or steering"},
    .tiles = stealth_tiles,
    .settings = stealth_settings,
    .actions = stealth_actions,
    .bindings = stealth_bindings,
    .brains = stealth_brains,
    .glyphs = stealth_glyphs,
    .default_brain = BRAIN_GHOST,
    .least_size = {3, 1},
    .most_size = {256, 256},
    .pace = PACE_TURNS,
    .tick_milliseconds = 160,
    .play_layers = LAYER_BIT(LAYER_VIEW),
    .generate = stealth_generate,
    .furnish = stealth_furnish,
    .validate = stealth_validate,
    .open = stealth_open,
    .apply = apply,
    .step = step,
    .refresh = refresh,
    .audit = audit,
    .open_mind = stealth_open_mind,
    .interpret = stealth_interpret,
    .open_view = stealth_open_view,
    .draw = stealth_draw,
    .focus = stealth_focus,
    .xray = stealth_record_xray,
    .terrain = terrain,
    .observe = observe,
    .report = report,
};
