#include "stealth/agents/news.h"

#include "stealth/agents/speech.h"

enum { NOISE_ALERTNESS = 30, SAME_NOISE_RADIUS = 3 };

void stealth_learn_sighting(Actor actor, Point at, Direction heading, int turn) {
    Guard *guard = actor.guard;
    int turns_left = stealth_keenness[stealth_difficulty(actor.game)].search_turns -
                     (actor.game->heist->turn - turn);
    guard->alertness = HOSTILE_ALERTNESS + max_int(turns_left, 0);
    blackboard_write(&guard->knows, FACT_LAST_SEEN, tile_of(actor.game->house.size, at), turn);
    blackboard_write(&guard->knows, FACT_HEADING, heading, turn);
    guard_forget(guard, FACT_NOISE);
    guard_forget(guard, FACT_PEAK);
    guard->checked_hideouts = 0;
    belief_begin(&guard->belief, guard_grid(actor.game, guard), at, heading);
}

int stealth_list_hearers(StealthState *game, Point source, int loudness,
                         Guard *hearers[MAX_GUARDS]) {
    sound_spread(&game->sound, &game->house.air, source, loudness);
    int count = 0;
    for (int index = 0; index < game->sound.reached_count; index++) {
        Guard *guard = stealth_guard_at(game, game->sound.reached[index]);
        if (guard && guard_is_active(guard) && !guard_traits(guard)->vermin)
            hearers[count++] = guard;
    }
    return count;
}

static void record_echo(StealthState *game, Point at, Noise kind, int loudness) {
    Heist *heist = game->heist;
    heist->echoes[heist->echo_count++ % ECHOES] =
        (Echo){at, kind, loudness, (int32_t)game->now->tick};
}

static Interest interest_in(const Guard *guard, Noise kind) {
    static const Interest by_count[] = {CHECK_WELL, CHECK_WELL, CHECK_BRIEFLY, GLANCE_AT_IT};
    int count = guard->false_alarms[kind];
    return count < COUNT_OF(by_count) ? by_count[count] : IGNORE_IT;
}

Interest stealth_interest(const Guard *guard) {
    if (noise_is_a_sight(guard->noise))
        return guard->noise == NOISE_GLIMPSE ? CHECK_BRIEFLY : GLANCE_AT_IT;
    Interest interest = interest_in(guard, guard->noise);
    return interest == IGNORE_IT ? GLANCE_AT_IT : interest;
}

void stealth_dismiss_noise(Actor actor) {
    Noise noise = actor.guard->noise;
    stealth_say(actor, noise == NOISE_SQUEAK  ? LINE_ONLY_A_RAT
                       : noise == NOISE_STONE ? LINE_ONLY_A_STONE
                                              : LINE_NOTHING);
    guard_forget(actor.guard, FACT_NOISE);
}

static void draw_attention(Actor actor, Point at, Noise kind) {
    Guard *guard = actor.guard;
    if (interest_in(guard, kind) == IGNORE_IT) {
        stealth_say(actor, LINE_NOT_FOOLED);
        return;
    }
    if (!guard_knows(guard, FACT_NOISE) || guard->noise != kind || kind == NOISE_STONE)
        stealth_say(actor, guard->false_alarms[kind] > 1 ? LINE_HEARD_AGAIN
                           : kind == NOISE_STEPS         ? LINE_HEARD_STEPS
                                                         : LINE_HEARD);
    guard->noise = kind;
    guard->alertness = max_int(guard->alertness, NOISE_ALERTNESS);
    guard_note(actor.game, guard, FACT_NOISE, at);
    behaviour_tree_interrupt(&guard->tree);
}

static bool is_checking_near(const StealthState *game, const Guard *guard, Point at) {
    return guard_knows(guard, FACT_NOISE) && !noise_is_a_sight(guard->noise) &&
           point_chebyshev(guard_recall(game, guard, FACT_NOISE), at) <= SAME_NOISE_RADIUS;
}

bool stealth_make_noise(StealthState *game, Point at, Noise kind) {
    static const int loudness[NOISE_KINDS] = {[NOISE_STONE] = STONE_LOUDNESS,
                                              [NOISE_SQUEAK] = SQUEAK_LOUDNESS,
                                              [NOISE_STEPS] = STEPS_LOUDNESS};
    Guard *hearers[MAX_GUARDS];
    int count = stealth_list_hearers(game, at, loudness[kind], hearers);
    record_echo(game, at, kind, loudness[kind]);
    bool taken = false;
    for (int index = 0; index < count; index++) {
        Actor actor = {game, hearers[index]};
        Guard *guard = actor.guard;
        guard->false_alarms[kind] += kind != NOISE_STEPS;
        if (guard_sees_thief(guard))
            continue;
        if (kind == NOISE_STEPS && guard_mood(guard) == HOSTILE) {
            stealth_learn_sighting(actor, at, NO_DIRECTION, game->heist->turn);
        } else if (guard_traits(guard)->posted || !taken) {
            draw_attention(actor, at, kind);
            taken |= !guard_traits(guard)->posted;
        } else if (is_checking_near(game, guard, at)) {
            guard_forget(guard, FACT_NOISE);
        }
    }
    return count > 0;
}

void stealth_pass_sighting(const Guard *teller, Actor hearer) {
    const Blackboard *news = &teller->knows;
    if (guard_mood(hearer.guard) != HOSTILE ||
        hearer.guard->knows.written[FACT_LAST_SEEN] < news->written[FACT_LAST_SEEN])
        stealth_learn_sighting(hearer, guard_recall(hearer.game, teller, FACT_LAST_SEEN),
                               news->values[FACT_HEADING], news->written[FACT_LAST_SEEN]);
}

void stealth_hear_call(const Guard *caller, Actor hearer) {
    if (guard_mood(hearer.guard) != HOSTILE)
        stealth_say(hearer, guard_traits(hearer.guard)->posted ? LINE_KEEP_WATCH : LINE_COMING);
    stealth_pass_sighting(caller, hearer);
}

void stealth_shout(Actor actor, int loudness) {
    StealthState *game = actor.game;
    Guard *hearers[MAX_GUARDS];
    int count = stealth_list_hearers(game, actor.guard->at, loudness, hearers);
    record_echo(game, actor.guard->at, NOISE_SHOUT, loudness);
    actor.guard->voice.shouted_turn = game->heist->turn;
    for (int index = 0; index < count; index++)
        stealth_hear_call(actor.guard, (Actor){game, hearers[index]});
}
