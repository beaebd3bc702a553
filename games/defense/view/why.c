#include "defense/view/why.h"

#include <inttypes.h>

#include "ai/cost_map.h"
#include "defense/view/forecast.h"
#include "defense/view/inspection.h"
#include "defense/view/pieces.h"
#include "engine/picture/next.h"

// As in a race or in the launcher.
static bool is_cramped(const Picture *picture) {
    enum { CELLS_FOR_FULL_SENTENCES = 155 };
    Rect area = picture->scene->why.area;
    return area.width * area.height < CELLS_FOR_FULL_SENTENCES;
}

// A swap is a sale and then a building, so it is named by what is left to do.
static Text mark_purchase(const Picture *picture) {
    Offer offer = picture->builder->wanted;
    Point at = place(picture, offer.tile);
    const char *name = defense_tower_names[offer.kind];
    Text tower = text_of("%s%s", name, is_cramped(picture) ? "" : " tower");
    if (offer.deal == DEAL_UPGRADE) {
        next_mark(picture->scene, at, "^", "upgrade");
        return text_of("upgrade the %s {}", tower.text);
    }
    bool is_wall = offer.deal == DEAL_WALL && offer.kind == TOWER_ARROW;
    next_mark(picture->scene, at, "+", is_wall ? "wall" : name);
    if (offer.deal == DEAL_SWAP && defense_tower_at(picture->state, at))
        return text_of("swap %s{} for a %s", is_cramped(picture) ? "" : "the arrow tower ", name);
    if (is_wall)
        return text_of("build %s at {}", is_cramped(picture) ? "a wall" : "an arrow tower");
    return text_of("build %s %s at {}", offer.kind == TOWER_ARROW ? "an" : "a", tower.text);
}

static const Threat *find_weakest(const Threats *threats) {
    const Threat *weakest = threats->waves;
    for (const Threat *threat = weakest; threat < threats->waves + threats->count; threat++)
        if (threat->cover_percent < weakest->cover_percent)
            weakest = threat;
    return weakest;
}

// A reader looks for the lowest figure in the panel. But sooner waves count for more, and a gun
// suits some better than others, so the wave that it is bought against need not be that one.
static Text weigh_against_waves(const Picture *picture, const Threat *helped) {
    const Threat *weakest = find_weakest(&picture->builder->purchases.threats);
    Wave wave = defense_wave(&picture->state->layout, helped->wave);
    Text named = text_of("wave %d (%s)", helped->wave + 1, defense_wave_name(&wave));
    bool is_best = picture->builder->wanted_place == 0;
    if (helped->cover_percent < 100)
        return text_of("towers deal only %d%% of the damage needed to kill %s",
                       helped->cover_percent, named.text);
    if (helped == weakest)
        return text_of("%s has the least margin, at %d%%", named.text, helped->cover_percent);
    if (weakest->cover_percent >= 100)
        return text_of("it adds %s firepower per gold (these waves are beaten already)",
                       is_best ? "most useful" : "useful");
    if (helped->wave < weakest->wave)
        return text_of("it helps against %s, which comes before weak wave %d", named.text,
                       weakest->wave + 1);
    return text_of("it is %s buy, if more for %s than for weak wave %d",
                   is_best ? "the best" : "a good", named.text, weakest->wave + 1);
}

static Text give_reason(const Picture *picture) {
    const DefenseMind *builder = picture->builder;
    bool is_brief = is_cramped(picture);
    if (builder->wanted.deal == DEAL_WALL)
        return text_of(
            is_brief ? "the planned maze needs it"
                     : "it is the next wall of a planned maze that keeps creeps under fire longer");
    const Threat *helped = &builder->purchases.threats.waves[builder->wanted.threat];
    if (!is_brief)
        return weigh_against_waves(picture, helped);
    return text_of(helped->cover_percent < 100 ? "wave %d would leak" : "it hurts wave %d",
                   helped->wave + 1);
}

static void say_purchase(const Picture *picture) {
    const DefenseMind *builder = picture->builder;
    const Tower *old = defense_tower_at(picture->state, place(picture, builder->wanted.tile));
    Text wait = {""};
    if (builder->motive == MOTIVE_SAVING)
        wait = text_of("save up (%" PRId64 " of %dg) to ", picture->state->siege->gold,
                       builder->wanted.price);
    else if (builder->motive == MOTIVE_BLOCKED)
        wait = text_of("let the creeps pass, then ");
    else if (old && old->sale_ticks > 0)
        wait = text_of("wait %ds more to ", divide_up(old->sale_ticks, TICKS_PER_SECOND));
    Text action = mark_purchase(picture);
    next_say(picture->scene, NULL, "%s%s, because %s.", wait.text, action.text,
             give_reason(picture).text);
}

static void say_clearing(const Picture *picture) {
    Scene *scene = picture->scene;
    if (scene->mind->intent.action == DEFENSE_SELL) {
        next_mark(picture->scene, scene->mind->intent.at, "$", "sell");
        next_say(scene, NULL, "sell the tower {}, because it blocks the planned maze's route.");
        return;
    }
    Text action = mark_purchase(picture);
    next_say(scene, NULL, "wait to %s, because that would seal the route until a tower is sold.",
             action.text);
}

static void say_call(const Picture *picture) {
    const DefenseState *state = picture->state;
    int index = state->siege->waves_called;
    Wave wave = defense_wave(&state->layout, index);
    next_mark(picture->scene, place(picture, state->layout.spawns.tiles[0]), "!", "wave");
    next_say(picture->scene, NULL, "call wave %d (%d %s) in at {}, because the board is clear%s.",
             index + 1, defense_wave_creeps(&wave), defense_wave_name(&wave),
             is_cramped(picture) ? "" : " and waiting earns no gold");
}

static void say_creeps_next(const Picture *picture, const char *opening) {
    static const char *const ways[GAITS] = {
        [GAIT_WALK] = "the quickest way to the goal",
        [GAIT_WARY] = "its best way to the goal, counting tower fire as extra distance",
        [GAIT_FLY] = "the shortest flight to the goal, over all walls"};
    const Creep *creep = &picture->creep;
    Scene *scene = picture->scene;
    const FlowField *field = defense_field_of(picture->state, creep);
    Direction way = flow_field_direction(field, creep->tile);
    Point at = place(picture, creep->tile);
    Tag tag = defense_tag_creep(picture, creep);
    next_mark(scene, point_step(at, way), "o", NULL);
    next_say(scene, &tag, "%s%s {1} steps to {}, because that is %s (cost %d).", opening,
             creep->id == ANY_WALKER ? "any walker from" : "creep", ways[defense_gait(creep)],
             cost_in_whole_steps(flow_field_cost(field, creep->tile)));
}

void defense_say_builders_next(const Picture *picture) {
    Scene *scene = picture->scene;
    const DefenseMind *builder = picture->builder;
    if (scene->mind->thinking && !defense_is_deliberating(builder)) {
        next_say(scene, NULL, "weigh every purchase against the coming waves.");
        return;
    }
    switch (builder->motive) {
    case MOTIVE_PLANNING:
        next_say(scene, NULL,
                 "find the maze that keeps creeps longest under fire: %d tried so far.",
                 builder->plan.tried);
        break;
    case MOTIVE_REHEARSING:
        next_say(scene, NULL, "rehearse the rest of the game, to see whether the maze pays.");
        break;
    case MOTIVE_NONE: say_creeps_next(picture, "nothing is worth buying; "); break;
    case MOTIVE_CLEARING: say_clearing(picture); break;
    case MOTIVE_SALVAGING:
        next_mark(picture->scene, scene->mind->intent.at, "$", "sell");
        next_say(scene, NULL, "sell the tower {}, because it can hit none of the creeps left.");
        break;
    case MOTIVE_CALLING: say_call(picture); break;
    default: say_purchase(picture);
    }
}

void defense_write_why(const Picture *picture) {
    Scene *scene = picture->scene;
    const View *view = scene->view;
    bool watches_builder = view->agent == AGENT_AUTOPILOT;
    if (world_is_over(scene->world))
        pen_wrap(&scene->why, INK_PLAIN, "%s", scene->verdict);
    else if (scene->autopilot && view->cursor_in_use &&
             defense_write_inspection(picture, &scene->why))
        return;
    else if (picture->is_about_builder && (watches_builder || view->hint))
        defense_say_builders_next(picture);
    else if (picture->creep.id != ANY_WALKER)
        say_creeps_next(picture, "");
    else if (scene->autopilot)
        say_creeps_next(picture, view->agent > 0                           ? "that creep has gone; "
                                 : watches_builder && !scene->mind->memory ? "nothing is built; "
                                                                           : "");
    else
        defense_write_forecast(picture);
}
