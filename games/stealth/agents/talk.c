#include "stealth/agents/talk.h"

#include "stealth/agents/measures.h"
#include "stealth/agents/news.h"
#include "stealth/agents/speech.h"

enum { TALK_RADIUS = 2, TURNS_BETWEEN_TALKS = 4, TALK_LOUDNESS = 9, TURNS_REMEMBERED = 10 };

typedef struct {
    Actor speaker, listener;
    int rule, criteria;
} Exchange;

static bool is_free_to_talk(const StealthState *game, const Guard *guard) {
    return guard_is_active(guard) && !guard_traits(guard)->animal && !guard_traits(guard)->vermin &&
           guard->reeling == 0 && !guard_sees_thief(guard) &&
           stealth_turns_since(game, guard->voice.talked_turn) >= TURNS_BETWEEN_TALKS;
}

static Exchange match(Actor speaker, Actor listener) {
    const Kind *kind = guard_kind(speaker.game, speaker.guard);
    Facts asked[2] = {0};
    for (const MatchRule *rule = kind->talk_rules; rule < kind->talk_rules + kind->talk_count;
         rule++)
        for (const Criterion *each = rule->criteria; each < rule->criteria + rule->count; each++)
            asked[each->fact / MEASURE_COUNT] |= 1U << each->fact % MEASURE_COUNT;
    int32_t facts[2 * MEASURE_COUNT];
    stealth_measure_all(speaker, asked[0], facts);
    stealth_measure_all(listener, asked[1], facts + MEASURE_COUNT);
    int rule = rule_best_match(kind->talk_rules, kind->talk_count, facts,
                               (uint32_t)speaker.game->heist->turn);
    return (Exchange){speaker, listener, rule,
                      rule == RULE_NONE ? -1 : kind->talk_rules[rule].count};
}

static void pass_fact(const Exchange *exchange, Fact fact) {
    const Guard *speaker = exchange->speaker.guard;
    StealthState *game = exchange->speaker.game;
    if (guard_knows(speaker, fact))
        guard_note(game, exchange->listener.guard, fact, guard_recall(game, speaker, fact));
}

static void pass_news(const Exchange *exchange, unsigned tells) {
    const Guard *speaker = exchange->speaker.guard;
    Guard *listener = exchange->listener.guard;
    if (tells >> NEWS_SIGHTING & 1 && guard_mood(speaker) == HOSTILE)
        stealth_pass_sighting(speaker, exchange->listener);
    if (tells >> NEWS_LAMP & 1)
        pass_fact(exchange, FACT_DARK_LAMP);
    if (tells >> NEWS_BODY & 1)
        pass_fact(exchange, FACT_BODY);
    if (tells >> NEWS_SABOTAGE & 1)
        listener->known_spoiled |= speaker->known_spoiled;
    if (tells >> NEWS_STONES & 1)
        listener->false_alarms[NOISE_STONE] =
            max_int(listener->false_alarms[NOISE_STONE], speaker->false_alarms[NOISE_STONE]);
}

// Nobody in a look-ahead is listening.
static void carry_to_thief(const Exchange *exchange) {
    StealthState *game = exchange->speaker.game;
    const Guard *speaker = exchange->speaker.guard;
    if (game->imagined)
        return;
    sound_spread(&game->sound, &game->house.air, speaker->at, TALK_LOUDNESS);
    if (sound_loudness_at(&game->sound, game->heist->thief.at) > 0)
        game->heist->overheard = (Overheard){(int32_t)(speaker - game->guards),
                                             (int32_t)(exchange->listener.guard - game->guards),
                                             exchange->rule, game->heist->turn};
}

static bool converse(Actor one, Actor other) {
    Exchange first = match(one, other), second = match(other, one);
    const Exchange *best = second.criteria > first.criteria ? &second : &first;
    if (best->rule == RULE_NONE)
        return false;
    int kind = best->speaker.guard->kind;
    pass_news(best, one.game->kinds.kinds[kind].talks[best->rule].tells);
    stealth_utter(best->speaker, (Utterance){SAID_IN_TALK, kind, best->rule}, 0);
    stealth_utter(best->listener, (Utterance){SAID_IN_REPLY, kind, best->rule}, 2);
    one.guard->voice.talked_turn = other.guard->voice.talked_turn = one.game->heist->turn;
    carry_to_thief(best);
    return true;
}

// Each pair is tried once, by the one who comes first on the map.
void stealth_talk(Actor actor) {
    StealthState *game = actor.game;
    Point at = actor.guard->at;
    Size size = game->house.size;
    if (!is_free_to_talk(game, actor.guard))
        return;
    for (int y = at.y; y <= min_int(at.y + TALK_RADIUS, size.height - 1); y++)
        for (int x = y == at.y ? at.x + 1 : max_int(at.x - TALK_RADIUS, 0);
             x <= min_int(at.x + TALK_RADIUS, size.width - 1); x++) {
            Guard *other = stealth_guard_at(game, (Point){x, y});
            if (other && is_free_to_talk(game, other) &&
                senses_near(&game->house.scenery.sight, at, other->at, TALK_RADIUS) &&
                converse(actor, (Actor){game, other}))
                return;
        }
}

const Talk *stealth_overheard(const StealthState *game) {
    const Overheard *overheard = &game->heist->overheard;
    if (stealth_turns_since(game, overheard->turn) >= TURNS_REMEMBERED)
        return NULL;
    return &guard_kind(game, &game->guards[overheard->speaker])->talks[overheard->rule];
}
