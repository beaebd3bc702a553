#include "stealth/agents/combat.h"

#include "stealth/agents/news.h"
#include "stealth/agents/perception.h"
#include "stealth/agents/speech.h"
#include "stealth/agents/walking.h"

enum { REELING_TURNS = 2 };
enum { WOUND_FORM = -15, KNOCKOUT_FORM = 10, TURNS_TO_KEEP_A_REFUGE = 4 };

void stealth_wound_thief(Actor actor) {
    StealthState *game = actor.game;
    Guard *guard = actor.guard;
    Thief *thief = &game->heist->thief;
    guard->arms.struck_turn = game->heist->turn;
    guard->arms.struck_at = guard_recall(game, guard, FACT_THIEF);
    stealth_face(guard, guard->arms.struck_at);
    thief->health = max_int(thief->health - 1, 0);
    thief->hurt_tick = (int32_t)game->now->tick;
    stealth_show(game, (Happening){HAPPENED_BLOW, thief->at});
    stealth_change_form(game, WOUND_FORM);
    if (thief->health == 0)
        game->now->outcome = OUTCOME_LOST;
}

Direction stealth_lunge_step(Actor actor) {
    Point thief = guard_recall(actor.game, actor.guard, FACT_THIEF);
    return stealth_is_beside(actor.game, actor.guard->at, thief)
               ? NO_DIRECTION
               : steering_chase(stealth_footing(actor.game, actor.guard), thief);
}

bool stealth_can_lunge(Actor actor) {
    if (!guard_faces_foe(actor.guard))
        return false;
    Direction step = stealth_lunge_step(actor);
    Point from = step == NO_DIRECTION ? actor.guard->at : point_step(actor.guard->at, step);
    return stealth_is_beside(actor.game, from, guard_recall(actor.game, actor.guard, FACT_THIEF));
}

static void lose_senses(Guard *guard, Doing doing) {
    guard->alertness = 0;
    guard->knows.known = 0;
    guard->alarm_raised = false;
    guard->doing = doing;
}

void stealth_put_to_sleep(Actor actor) {
    Guard *guard = actor.guard;
    lose_senses(guard, DOING_SLEEP);
    guard->asleep = level_number(actor.game->house.level, STEALTH_SLEEP_TURNS);
    guard->touching = NO_TILE;
    behaviour_tree_interrupt(&guard->tree);
}

void stealth_lay_out(Actor actor) {
    Guard *guard = actor.guard;
    lose_senses(guard, DOING_DOWN);
    guard->health = guard->asleep = 0;
    stealth_show(actor.game, (Happening){HAPPENED_KNOCKOUT, guard->at});
    if (guard_traits(guard)->vermin)
        return;
    actor.game->any_down = true;
    actor.game->heist->knockouts++;
    stealth_change_form(actor.game, KNOCKOUT_FORM);
}

// He can tell where it came from.
void stealth_hit_with_stone(Actor actor, Point thrown_from) {
    actor.guard->health -= STONE_DAMAGE;
    if (actor.guard->health <= 0) {
        stealth_lay_out(actor);
        return;
    }
    actor.guard->reeling = REELING_TURNS;
    actor.guard->asleep = 0;
    stealth_learn_sighting(actor, thrown_from, NO_DIRECTION, actor.game->heist->turn);
    stealth_say(actor, LINE_HURT);
}

// Shelter counts for most, then distance from the threat, then a short run.
static Point choose_refuge(Actor actor, Point threat, int steps) {
    House *house = &actor.game->house;
    reach_within(&house->flood, guard_grid(actor.game, actor.guard),
                 tile_of(house->size, actor.guard->at), steps);
    Point best = actor.guard->at;
    int best_worth = INT32_MIN;
    for (int index = 0; index < house->flood.reached; index++) {
        Tile tile = house->flood.order[index];
        Point at = point_of(house->size, tile);
        int run = bfs_steps(&house->flood, tile), distance = point_manhattan(at, threat);
        bool sheltered = stealth_is_covered(actor.game, at, threat) ||
                         !sight_reaches(&house->scenery.sight, threat, at);
        int worth = 12 * sheltered + 3 * distance - 2 * run;
        if (worth > best_worth) {
            best_worth = worth;
            best = at;
        }
    }
    return best;
}

void stealth_take_refuge(Actor actor, int steps) {
    StealthState *game = actor.game;
    Guard *guard = actor.guard;
    Point threat = guard_recall(game, guard, FACT_LAST_SEEN);
    int news = guard->knows.written[FACT_LAST_SEEN] - guard->knows.written[FACT_REFUGE];
    if (!guard_knows(guard, FACT_REFUGE) || news >= TURNS_TO_KEEP_A_REFUGE)
        guard_note(game, guard, FACT_REFUGE, choose_refuge(actor, threat, steps));
    Point refuge = guard_recall(game, guard, FACT_REFUGE);
    if (stealth_walk(actor, refuge, guard_traits(guard)->hurry) != BEHAVIOUR_RUNNING)
        stealth_face(guard, threat);
}
