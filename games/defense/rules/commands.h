// The player's orders, and the reasons for refusing them.
#ifndef DEFENSE_RULES_COMMANDS_H
#define DEFENSE_RULES_COMMANDS_H

#include "defense/rules/state.h"

enum {
    DEFENSE_BUILD = 1,
    DEFENSE_UPGRADE,
    DEFENSE_SELL,
    DEFENSE_AIM,
    DEFENSE_CALL,
    DEFENSE_ENDLESS
};

typedef enum {
    SITE_FREE,
    SITE_UNFIT,
    SITE_TAKEN,
    SITE_TOO_MANY,
    SITE_UNDER_CREEP,
    SITE_SEALS_SPAWN,
    SITE_TRAPS_CREEP,
} SiteVerdict;

// Whether a tower may stand here, gold aside. After either verdict of a cut, the survey holds the
// grid with that tower and the flood from the goals that fell short.
SiteVerdict defense_survey(Survey *survey, const DefenseState *state, Point at);
extern const char *const defense_site_refusals[]; // by verdict

int defense_upgrade_price(const Tower *tower); // 0 at the highest rank
int defense_refund(const DefenseState *state, const Tower *tower);
// Pays the refund and moves the last tower into the gap. The caller reroutes.
void defense_finish_sale(DefenseState *state, Tower *tower);
const char *defense_apply(World *world, Command command);

#endif
