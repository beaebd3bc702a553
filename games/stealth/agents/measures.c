#include "stealth/agents/measures.h"

#include "stealth/agents/combat.h"
#include "stealth/agents/fixtures.h"
#include "stealth/agents/news.h"

enum { ALLY_RADIUS = 6, PACK_RADIUS = 12, PACK_RANKS = 4 };

static int count_allies_in_view(const StealthState *game, const Guard *guard) {
    int allies = 0;
    for (const Guard *other = game->guards; other < game->guards + game->guard_count; other++)
        allies += point_chebyshev(guard->at, other->at) <= ALLY_RADIUS && other != guard &&
                  guard_is_active(other) && !guard_traits(other)->vermin &&
                  senses_near(&game->house.scenery.sight, guard->at, other->at, ALLY_RADIUS);
    return allies;
}

static int rank_in_pack(const StealthState *game, const Guard *guard) {
    int seniors = 0;
    for (const Guard *other = game->guards; other < guard; other++)
        seniors += other->kind == guard->kind && guard_is_active(other) &&
                   guard_mood(other) == HOSTILE &&
                   point_chebyshev(other->at, guard->at) <= PACK_RADIUS;
    return 1 + seniors % PACK_RANKS;
}

int stealth_measure(Actor actor, Measure measure) {
    StealthState *game = actor.game;
    const Guard *guard = actor.guard;
    bool hostile = guard_mood(guard) == HOSTILE;
    switch (measure) {
    case MEASURE_FOE_SEEN: return guard_faces_foe(guard);
    case MEASURE_GLIMPSE: return guard_sees_thief(guard);
    case MEASURE_IN_REACH: return stealth_can_lunge(actor);
    case MEASURE_SCENT: return guard_knows(guard, FACT_SCENT);
    case MEASURE_NOISE: return guard_knows(guard, FACT_NOISE);
    case MEASURE_CURIOUS:
        return guard_knows(guard, FACT_NOISE) && stealth_interest(guard) != GLANCE_AT_IT;
    case MEASURE_SUSPICIOUS: return guard_mood(guard) == SUSPICIOUS;
    case MEASURE_HOSTILE: return hostile;
    case MEASURE_BADLY_HURT: return guard_is_badly_hurt(guard);
    case MEASURE_ARMED: return guard->armed;
    case MEASURE_FLAME: return guard->has_flame;
    case MEASURE_LAMP_OUT: return guard_knows(guard, FACT_DARK_LAMP);
    case MEASURE_LIT_LAMP: return stealth_nearest_flame(actor) != NO_TILE;
    case MEASURE_MAN_DOWN: return guard_knows(guard, FACT_BODY);
    case MEASURE_BELL: return stealth_nearest_fixture(actor, BELL) != NO_TILE;
    case MEASURE_RACK: return stealth_nearest_fixture(actor, RACK) != NO_TILE;
    case MEASURE_SABOTAGE: return facts_count(guard->known_spoiled);
    case MEASURE_ALARM_RAISED: return guard->alarm_raised;
    case MEASURE_HEALTH: return 100 * guard->health / guard_traits(guard)->health;
    case MEASURE_ARROWS: return guard->arms.arrows;
    case MEASURE_DISTANCE:
        return hostile ? point_chebyshev(guard->at, guard_recall(game, guard, FACT_LAST_SEEN))
                       : FAR;
    case MEASURE_ALLIES: return count_allies_in_view(game, guard);
    case MEASURE_RANK: return rank_in_pack(game, guard);
    case MEASURE_STONES: return guard->false_alarms[NOISE_STONE];
    case MEASURE_NEWS_AGE:
        return hostile ? stealth_turns_since(game, guard->knows.written[FACT_LAST_SEEN]) : FAR;
    case MEASURE_LAST_CALL: return stealth_turns_since(game, guard->voice.shouted_turn);
    case MEASURE_LAST_FRIGHT: return stealth_turns_since(game, guard->steering.fright_turn);
    case MEASURE_LAST_TALK: return stealth_turns_since(game, guard->voice.talked_turn);
    default: return random_below(&game->now->random, 100);
    }
}

void stealth_measure_all(Actor actor, Facts which, int32_t values[MEASURE_COUNT]) {
    for (int measure = 0; measure < MEASURE_COUNT; measure++)
        values[measure] = which >> measure & 1 ? stealth_measure(actor, (Measure)measure) : 0;
}

bool stealth_passes(Actor actor, const Test *test) {
    int value = stealth_measure(actor, (Measure)test->criterion.fact);
    return test->criterion.least <= value && value <= test->criterion.most;
}
