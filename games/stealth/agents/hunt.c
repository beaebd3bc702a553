#include "stealth/agents/hunt.h"

#include "stealth/agents/news.h"
#include "stealth/agents/perception.h"
#include "stealth/agents/speech.h"

enum { PEAK_SPACING = 3, FARTHEST_EXIT = 32, THIEF_STEPS_A_TURN = 2, TURNS_TO_KEEP_A_PEAK = 3 };

typedef struct {
    Fact fact;
    Point at;
} Errand;

typedef struct {
    Guard *members[MAX_SQUAD], *idle[MAX_SQUAD];
    int member_count, idle_count;
    Point taken[MAX_SQUAD]; // places that somebody is going to, or is about to be sent to
    int taken_count, exit_watchers;
    Errand errands[MAX_SQUAD]; // at most one for each idle member
    int errand_count;
} Squad;

void stealth_rule_out_peak(Actor actor) {
    Point peak = guard_recall(actor.game, actor.guard, FACT_PEAK);
    int hideout = stealth_known_hideout(actor.game, peak);
    if (hideout >= 0)
        actor.guard->checked_hideouts |= 1U << hideout;
    belief_clear(&actor.guard->belief, peak);
    guard_forget(actor.guard, FACT_PEAK);
}

void stealth_update_belief(Actor actor) {
    Guard *guard = actor.guard;
    for (int step = 0; step < THIEF_STEPS_A_TURN; step++)
        belief_spread(&guard->belief, guard_grid(actor.game, guard));
    Point watched[WATCHED_CAPACITY];
    int count = stealth_list_watched(actor.game, guard, watched);
    for (int index = 0; index < count; index++)
        belief_clear(&guard->belief, watched[index]);

    // A fresh sighting sends everyone to one spot. Choosing again lets them fan out on the way.
    Point peak = guard_recall(actor.game, guard, FACT_PEAK);
    bool stale =
        blackboard_age(&guard->knows, FACT_PEAK, actor.game->heist->turn) >= TURNS_TO_KEEP_A_PEAK;
    if (stealth_tile(actor.game, peak) != HIDEOUT && (stale || !belief_at(&guard->belief, peak)))
        guard_forget(guard, FACT_PEAK);
}

// The newer sighting wins. Of the same one, each learns what the other has ruled out.
static void compare_notes(StealthState *game, Guard *guard, Guard *mate) {
    int lead = guard->knows.written[FACT_LAST_SEEN] - mate->knows.written[FACT_LAST_SEEN];
    Guard *teller = lead >= 0 ? guard : mate, *listener = lead >= 0 ? mate : guard;
    const Blackboard *news = &teller->knows;
    if (lead != 0) {
        stealth_learn_sighting((Actor){game, listener}, guard_recall(game, teller, FACT_LAST_SEEN),
                               news->values[FACT_HEADING], news->written[FACT_LAST_SEEN]);
    } else if (news->values[FACT_LAST_SEEN] == listener->knows.values[FACT_LAST_SEEN]) {
        belief_merge(&teller->belief, &listener->belief);
        teller->checked_hideouts |= listener->checked_hideouts;
    } else {
        return;
    }
    listener->belief = teller->belief;
    listener->checked_hideouts = teller->checked_hideouts;
}

static bool can_join(const Guard *guard) {
    return !guard_traits(guard)->animal && !guard_traits(guard)->posted &&
           guard_mood(guard) == HOSTILE && !guard_is_badly_hurt(guard);
}

// Dogs and the wounded hunt alone.
static void gather(Actor actor, Squad *squad) {
    squad->members[squad->member_count++] = actor.guard;
    if (!can_join(actor.guard))
        return;
    Guard *hearers[MAX_GUARDS];
    int count = stealth_list_hearers(actor.game, actor.guard->at, SHOUT_LOUDNESS, hearers);
    for (int index = 0; index < count && squad->member_count < MAX_SQUAD; index++) {
        if (hearers[index] == actor.guard || !can_join(hearers[index]))
            continue;
        compare_notes(actor.game, actor.guard, hearers[index]);
        squad->members[squad->member_count++] = hearers[index];
    }
}

static void call_the_roll(const StealthState *game, Squad *squad) {
    for (int index = 0; index < squad->member_count; index++) {
        Guard *member = squad->members[index];
        Fact errand = guard_knows(member, FACT_EXIT) ? FACT_EXIT : FACT_PEAK;
        squad->exit_watchers += errand == FACT_EXIT;
        if (guard_knows(member, errand))
            squad->taken[squad->taken_count++] = guard_recall(game, member, errand);
        else if (!guard_sees_thief(member))
            squad->idle[squad->idle_count++] = member;
    }
}

static bool wants_errands(const Squad *squad) {
    return squad->errand_count < squad->idle_count;
}

static bool is_taken(const Squad *squad, Point at) {
    for (int index = 0; index < squad->taken_count; index++)
        if (point_equal(squad->taken[index], at))
            return true;
    return false;
}

static void add_errand(Squad *squad, Fact fact, Point at) {
    squad->errands[squad->errand_count++] = (Errand){fact, at};
    squad->taken[squad->taken_count++] = at;
}

static void add_old_hideouts(Actor actor, Squad *squad) {
    const Heist *heist = actor.game->heist;
    for (int index = 0; index < min_int(heist->hideout_count, REMEMBERED_HIDEOUTS); index++) {
        Point at = point_of(actor.game->house.size, heist->hideouts[index]);
        if (wants_errands(squad) && !(actor.guard->checked_hideouts >> index & 1) &&
            rect_contains(actor.guard->belief.window, at) && !is_taken(squad, at))
            add_errand(squad, FACT_PEAK, at);
    }
}

// Up to half of a squad watch the exits nearest to the sighting.
static void add_exits(Actor actor, Squad *squad) {
    const House *house = &actor.game->house;
    Point sighting = guard_recall(actor.game, actor.guard, FACT_LAST_SEEN);
    for (; wants_errands(squad) && squad->exit_watchers < squad->member_count / 2;
         squad->exit_watchers++) {
        Point nearest = sighting;
        int least = FARTHEST_EXIT;
        for (int index = 0; index < house->exits.count; index++) {
            Point at = point_of(house->size, house->exits.tiles[index]);
            if (point_chebyshev(at, sighting) < least && !is_taken(squad, at) &&
                stealth_connects(house, false, actor.guard->at, at)) {
                least = point_chebyshev(at, sighting);
                nearest = at;
            }
        }
        if (least == FARTHEST_EXIT)
            return;
        add_errand(squad, FACT_EXIT, nearest);
    }
}

// When peaks run short, guards crowd closer rather than stand idle.
static void add_peaks(const Belief *belief, Squad *squad) {
    Point peak;
    while (wants_errands(squad) &&
           (belief_peak(belief, squad->taken, squad->taken_count, PEAK_SPACING, &peak) ||
            belief_peak(belief, NULL, 0, 0, &peak)))
        add_errand(squad, FACT_PEAK, peak);
}

static void hand_out(StealthState *game, const Squad *squad) {
    int32_t costs[MAX_SQUAD * MAX_SQUAD], errand_of[MAX_SQUAD];
    for (int member = 0; member < squad->idle_count; member++)
        for (int errand = 0; errand < squad->errand_count; errand++)
            costs[member * squad->errand_count + errand] = (int32_t)astar_estimate(
                squad->idle[member]->at, squad->errands[errand].at, EIGHT_WAYS);
    assignment_solve(game->assignment, costs, squad->idle_count, squad->errand_count, errand_of);
    for (int member = 0; member < squad->idle_count; member++) {
        if (errand_of[member] == ASSIGNMENT_NONE)
            continue;
        Errand errand = squad->errands[errand_of[member]];
        Actor actor = {game, squad->idle[member]};
        guard_note(game, actor.guard, errand.fact, errand.at);
        if (errand.fact == FACT_EXIT)
            stealth_say(actor, LINE_TAKE_EXIT);
        else if (stealth_known_hideout(game, errand.at) >= 0)
            stealth_say(actor, LINE_OLD_HIDEOUT);
    }
}

void stealth_split_search(Actor actor) {
    Squad squad = {0};
    gather(actor, &squad);
    call_the_roll(actor.game, &squad);
    add_old_hideouts(actor, &squad);
    add_exits(actor, &squad);
    add_peaks(&actor.guard->belief, &squad);
    if (squad.errand_count > 0)
        hand_out(actor.game, &squad);
}
