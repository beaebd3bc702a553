#include "lemmings/view/words.h"

#include "lemmings/view/glyphs.h"

// clang-format off
const Verb words_ends[] = {
    [FATE_ALIVE]   = {"keep pacing",   "keeps pacing"},
    [FATE_HOME]    = {"get home",      "gets home"},
    [FATE_SPLAT]   = {"fall too far",  "falls too far"},
    [FATE_DROWNED] = {"drown",         "drowns"},
    [FATE_TRAPPED] = {"hit a trap",    "hits a trap"},
    [FATE_LOST]    = {"fall off",      "falls off"},
    [FATE_BOMBED]  = {"blow up",       "blows up"},
    [END_BLOCKING] = {"stay to block", "stays to block"},
    [END_UNKNOWN]  = {"march on",      "marches on"},
};

const char *const words_deeds[] = {
    [SKILL_CLIMB] = "learns to climb", [SKILL_FLOAT] = "learns to float",
    [SKILL_BOMB]  = "blows itself up", [SKILL_BLOCK] = "blocks the way",
    [SKILL_BUILD] = "builds a stair",  [SKILL_BASH]  = "bashes a tunnel",
    [SKILL_MINE]  = "mines a slope",   [SKILL_DIG]   = "digs down",
    [SKILL_GEM]   = "collects the gem",
};
// clang-format on

const char *const words_rules[] = {[DISPATCH_STRAIGHT] = "nearest as the crow flies",
                                   [DISPATCH_FLOOD] = "nearest on foot",
                                   [DISPATCH_OPTIMAL] = "least walking in all"};

Text words_count(int count, const char *noun) {
    return text_of("%d %s%s", count, noun, text_plural(count));
}

Tag words_chosen(void) {
    const Glyph *glyph = &lemmings_glyphs[LOOK_CHOSEN];
    return tag_labelled(glyph, glyph->style, "@");
}

Text words_outlook(const LemmingsState *present, const Future *future) {
    Text phrase = {""};
    int counts[END_COUNT] = {0};
    for (int id = 0; id < present->ledger->count; id++)
        if (present->lemmings[id].role != ROLE_GONE)
            counts[future_end_of(future, id)]++;
    for (int told = 0; told < 2; told++) {
        int most = 0;
        for (int end = 1; end < END_COUNT; end++)
            most = counts[end] > counts[most] ? end : most;
        if (counts[most] > 0)
            text_append(phrase.text, sizeof phrase.text, "%s%d %s", told ? ", " : "", counts[most],
                        counts[most] == 1 ? words_ends[most].one : words_ends[most].many);
        counts[most] = 0;
    }
    const Ledger *later = future->colony->ledger;
    if (phrase.text[0] && later->settled && later->gems_left > 0)
        text_append(phrase.text, sizeof phrase.text, ", %s missed",
                    words_count(later->gems_left, "gem").text);
    return phrase.text[0] ? phrase : text_of("nobody is left");
}

Text words_loss(Loss loss) {
    switch (loss.kind) {
    case LOSS_NONE: return text_of("the plan would still win");
    case LOSS_GEMS: return text_of("%s would be missed", words_count(loss.count, "gem").text);
    case LOSS_LIVES:
        return text_of("%s would %s", words_count(loss.count, "lemming").text,
                       loss.end == FATE_ALIVE   ? "be stuck"
                       : loss.end == FATE_SPLAT ? "fall and die"
                                                : words_ends[loss.end].many);
    default: return text_of("no win was found");
    }
}

const char *words_hiring(const Hire *hire) {
    static const char *const reasons[] = {[DISPATCH_STRAIGHT] = "it looked nearest",
                                          [DISPATCH_FLOOD] = "it was the nearest on foot",
                                          [DISPATCH_OPTIMAL] =
                                              "this makes the least walking in all",
                                          [CHOSEN_BY_HAND] = "it was on the spot",
                                          [CHOSEN_IN_PASSING] = "its own work led there"};
    return reasons[hire->reason];
}

// Everywhere that a free lemming could go.
static const Flood *survey(const LemmingsPicture *picture) {
    LemmingsView *preview = lemmings_view(picture->scene->world, picture->scene->view);
    LemmingsState *colony = preview->scratch;
    Flood *flood = colony_flood(colony);
    if (preview->is_surveyed)
        return flood;
    preview->is_surveyed = true;
    colony_copy(colony, picture->colony);
    flood_from_lemmings(flood);
    for (const Lemming *one = colony->lemmings; one < colony->lemmings + colony->ledger->released;
         one++)
        if (one->role == ROLE_FREE && !body_falls(&colony->cave, one->body))
            flood_add_lemming(flood, one->body);
    flood_fill(flood);
    return flood;
}

static const char *explain_vacancy(const LemmingsPicture *picture, const Job *job) {
    const LemmingsState *colony = picture->colony;
    const Ledger *ledger = colony->ledger;
    if (job->skill == SKILL_GEM && !job->urgent && ledger->tick < ledger->whistle)
        return "the crew is still gathering";
    if (!cave_is_foothold(&colony->cave, job->at.x, job->at.y))
        return "nobody can stand there yet";
    bool any_free = false, any_landed = false, any_suited = false;
    for (const Lemming *one = colony->lemmings; one < colony->lemmings + ledger->released; one++) {
        any_free |= one->role == ROLE_FREE;
        if (one->role != ROLE_FREE || !talents_suit(one->body.talents, job->skill))
            continue;
        any_suited = true;
        if (body_falls(&colony->cave, one->body))
            continue;
        any_landed = true;
        if (flood_steps(survey(picture), body_at(job->at, FACING_RIGHT, one->body.talents)) >= 0)
            return "choosing one takes a tick";
    }
    if (!any_free)
        return ledger->released == 0 ? "nobody is out yet" : "nobody is free";
    if (!any_suited)
        return "the free ones can do it already";
    return any_landed ? "no free lemming can get there" : "the free ones are in mid-air";
}

Text words_vacancy(const LemmingsPicture *picture, const Job *job) {
    if (job->is_held)
        return text_of("it is held until tick %d", job->posted);
    return text_of("%s", explain_vacancy(picture, job));
}
