// Dialogue by best match: of the rules whose criteria all hold, the one with the most wins. So a
// special line outranks a general one with no ordering to keep, and a writer can simply add more.
#ifndef AI_RULE_MATCH_H
#define AI_RULE_MATCH_H

#include <stdbool.h>
#include <stdint.h>

enum { RULE_NONE = -1 };

// A fact of the query, such as how old the listener's news is, must lie in a range.
typedef struct {
    int fact;
    int32_t least, most;
} Criterion;

typedef struct {
    const Criterion *criteria;
    int count;
} MatchRule;

// The best rule, or RULE_NONE. `turn` takes equally good ones in rotation, for variety.
int rule_best_match(const MatchRule *rules, int count, const int32_t *facts, uint32_t turn);

#endif
