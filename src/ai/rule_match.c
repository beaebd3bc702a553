#include "ai/rule_match.h"

// How many criteria it has, or RULE_NONE if the facts fail one.
static int score(const MatchRule *rule, const int32_t *facts) {
    for (int index = 0; index < rule->count; index++) {
        Criterion criterion = rule->criteria[index];
        if (facts[criterion.fact] < criterion.least || facts[criterion.fact] > criterion.most)
            return RULE_NONE;
    }
    return rule->count;
}

int rule_best_match(const MatchRule *rules, int count, const int32_t *facts, uint32_t turn) {
    int best = 0;
    uint32_t ties = 0;
    for (int index = 0; index < count; index++) {
        int points = score(&rules[index], facts);
        ties = points > best ? 1 : ties + (points == best);
        best = points > best ? points : best;
    }
    uint32_t to_skip = ties ? turn % ties : 0;
    for (int index = 0; index < count; index++)
        if (score(&rules[index], facts) == best && to_skip-- == 0)
            return index;
    return RULE_NONE;
}
