#include "stealth/agents/perception.h"

#include "ai/smoothing.h"
#include "stealth/agents/fixtures.h"
#include "stealth/agents/news.h"
#include "stealth/agents/smoke.h"
#include "stealth/agents/speech.h"

enum { SUSPICION_FADE = 5, CURIOUS_ALERTNESS = 40, WARY_ALERTNESS = 80, SPOTTED_FORM = -10 };
enum { ALARM_RING = 4 };

static Eyes eyes_of(const StealthState *game, const Guard *guard) {
    const GuardTraits *traits = guard_traits(guard);
    int extra = traits->range == 0 ? 0 : stealth_keenness[stealth_difficulty(game)].extra_sight;
    return (Eyes){guard->at, guard->facing, traits->range + extra,
                  max_int(traits->dark_range + extra, 0), traits->spread};
}

bool stealth_is_behind(const Guard *guard, Point at) {
    Point facing = direction_offset(guard->facing), offset = point_subtract(at, guard->at);
    return offset.x * facing.x + offset.y * facing.y < 0;
}

bool stealth_is_covered(const StealthState *game, Point at, Point viewer) {
    return stealth_tile(game, smoothing_follow(at, viewer, 1)) == LOW_COVER;
}

// An animal's nose finds anyone. A man notices who is at his elbow, but not at his back.
static bool feels(const StealthState *game, const Guard *guard, Point at, bool hidden) {
    const GuardTraits *traits = guard_traits(guard);
    if (guard->touching == tile_of(game->house.size, at))
        return true;
    return senses_near(&game->house.scenery.sight, guard->at, at, traits->nearness) &&
           (traits->animal || !(hidden || stealth_is_behind(guard, at)));
}

static Sighting sense_at(const StealthState *game, const Guard *guard, Point at, bool hidden,
                         bool crouching) {
    if (feels(game, guard, at, hidden))
        return SIGHTING_CLEAR;
    if (hidden || (crouching && stealth_is_covered(game, at, guard->at)))
        return SIGHTING_NONE;
    Eyes eyes = eyes_of(game, guard);
    Sighting sighting = senses_look(&game->house.scenery, &eyes, at);
    return sighting && !stealth_is_veiled(game, guard->at, at) ? sighting : SIGHTING_NONE;
}

Sighting stealth_would_sense(const StealthState *game, const Guard *guard, Point at) {
    return sense_at(game, guard, at, stealth_tile(game, at) == HIDEOUT, true);
}

int stealth_list_watched(const StealthState *game, const Guard *guard, Point *watched) {
    Eyes eyes = eyes_of(game, guard);
    int in_cone = senses_cone(&game->house.scenery, &eyes, watched), count = 0;
    for (int index = 0; index < in_cone; index++) {
        Point at = watched[index];
        char tile = stealth_tile(game, at);
        if (stealth_is_walkable(tile) && tile != HIDEOUT &&
            !stealth_is_covered(game, at, guard->at) && !stealth_is_veiled(game, guard->at, at))
            watched[count++] = at;
    }
    int radius = guard_traits(guard)->nearness;
    for (int y = guard->at.y - radius; y <= guard->at.y + radius; y++)
        for (int x = guard->at.x - radius; x <= guard->at.x + radius; x++) {
            char tile = stealth_tile(game, (Point){x, y});
            if (stealth_is_walkable(tile) && feels(game, guard, (Point){x, y}, tile == HIDEOUT))
                watched[count++] = (Point){x, y};
        }
    return count;
}

void stealth_give_up(Actor actor) {
    actor.guard->alertness = WARY_ALERTNESS;
    actor.guard->knows.known &=
        1U << FACT_NOISE | 1U << FACT_SCENT | 1U << FACT_DARK_LAMP | 1U << FACT_BODY;
    actor.guard->alarm_raised = false;
    stealth_say(actor, LINE_GIVE_UP);
}

static void remember_hideout(Actor actor, Point at) {
    Heist *heist = actor.game->heist;
    if (stealth_tile(actor.game, at) != HIDEOUT || stealth_known_hideout(actor.game, at) >= 0)
        return;
    heist->hideouts[heist->hideout_count++ % REMEMBERED_HIDEOUTS] =
        tile_of(actor.game->house.size, at);
    stealth_say(actor, LINE_FOUND_HIDING);
}

// It is no use hiding from one who is watching.
static Sighting look_for_thief(Actor actor) {
    Thief *thief = &actor.game->heist->thief;
    Guard *guard = actor.guard;
    bool hidden = stealth_tile(actor.game, thief->at) == HIDEOUT && !guard_knows(guard, FACT_THIEF);
    Sighting sighting = thief->offstage
                            ? SIGHTING_NONE
                            : sense_at(actor.game, guard, thief->at, hidden, !thief->running);
    if (!sighting) {
        if (guard_faces_foe(guard))
            stealth_say(actor, guard->knows.values[FACT_HEADING] == NO_DIRECTION ? LINE_LOST_HIM
                                                                                 : LINE_HE_WENT);
        guard_forget(guard, FACT_THIEF);
        return sighting;
    }
    guard_note(actor.game, guard, FACT_THIEF, thief->at);
    if (guard_traits(guard)->vermin)
        return SIGHTING_NONE;
    if (thief->exposure != SIGHTING_CLEAR)
        thief->exposure = sighting;
    return sighting;
}

static void take_in_sighting(Actor actor) {
    const Heist *heist = actor.game->heist;
    Guard *guard = actor.guard;
    if (guard_mood(guard) == HOSTILE) {
        stealth_learn_sighting(actor, heist->thief.at, heist->thief.heading, heist->turn);
        guard_forget(guard, FACT_EXIT);
        remember_hideout(actor, heist->thief.at);
        return;
    }
    guard->alertness = max_int(guard->alertness, 1);
    guard->noise = guard->alertness >= CURIOUS_ALERTNESS ? NOISE_GLIMPSE : NOISE_FLICKER;
    if (guard->doing == DOING_INVESTIGATE)
        behaviour_tree_interrupt(&guard->tree);
    guard_note(actor.game, guard, FACT_NOISE, heist->thief.at);
}

void stealth_notice(Actor actor) {
    if (look_for_thief(actor))
        take_in_sighting(actor);
}

static void look_for_bodies(Actor actor) {
    StealthState *game = actor.game;
    for (int index = 0; index < game->guard_count && game->any_down; index++) {
        Guard *body = &game->guards[index];
        if (body->health > 0 || guard_traits(body)->vermin ||
            (body->found && guard_knows(actor.guard, FACT_BODY)) ||
            !stealth_would_sense(game, actor.guard, body->at))
            continue;
        guard_note(game, actor.guard, FACT_BODY, body->at);
        if (body->found)
            continue;
        body->found = true;
        game->heist->alarms++;
        stealth_show(game, (Happening){HAPPENED_ALARM, body->at, .value = ALARM_RING});
        game->heist->map_version++;
        stealth_mark_obstacles(game);
        if (!guard_faces_foe(actor.guard))
            stealth_learn_sighting(actor, body->at, NO_DIRECTION, game->heist->turn);
        stealth_say(actor, LINE_BODY);
        stealth_shout(actor, ALARM_LOUDNESS);
    }
}

// However plain the view, a calm guard's first turn of it only makes him look.
static void grow_alert(Actor actor, Sighting sighting) {
    const Keenness *keenness = &stealth_keenness[stealth_difficulty(actor.game)];
    int gain = sighting == SIGHTING_CLEAR ? keenness->clear_alertness : keenness->glimpse_alertness;
    if (guard_mood(actor.guard) == HOSTILE)
        return;
    actor.guard->alertness += actor.game->heist->thief.running ? gain * 3 / 2 : gain;
    if (guard_mood(actor.guard) == HOSTILE) {
        stealth_say(actor, LINE_SPOTTED);
        stealth_show(actor.game, (Happening){HAPPENED_ALARM, actor.guard->at, .value = ALARM_RING});
        stealth_change_form(actor.game, SPOTTED_FORM);
    }
}

// He stays suspicious for as long as he has something to check.
static void calm_down(Actor actor) {
    Guard *guard = actor.guard;
    if (guard_mood(guard) != HOSTILE)
        guard->alertness =
            max_int(guard->alertness - SUSPICION_FADE, guard_knows(guard, FACT_NOISE));
    else if (--guard->alertness < HOSTILE_ALERTNESS)
        stealth_give_up(actor);
}

// In a look-ahead without the thief, the scent stays where he was left.
static void sniff(Actor actor) {
    const Heist *heist = actor.game->heist;
    Guard *guard = actor.guard;
    guard_forget(guard, FACT_SCENT);
    if (point_chebyshev(guard->at, heist->thief.at) > guard_traits(guard)->scent)
        return;
    guard_note(actor.game, guard, FACT_SCENT, heist->thief.at);
    blackboard_write(&guard->knows, FACT_HEADING, heist->thief.heading, heist->turn);
}

void stealth_sense(Actor actor) {
    Guard *guard = actor.guard;
    Sighting sighting = look_for_thief(actor);
    if (sighting) {
        grow_alert(actor, sighting);
        take_in_sighting(actor);
    } else {
        calm_down(actor);
    }
    if (guard_knows(guard, FACT_THIEF)) {
        guard->steering.threat = guard_recall(actor.game, guard, FACT_THIEF);
        guard->steering.fright_turn = actor.game->heist->turn;
    }
    if (guard_traits(guard)->scent > 0)
        sniff(actor);
    if (!guard_traits(guard)->vermin)
        look_for_bodies(actor);
    stealth_notice_damage(actor);
}
