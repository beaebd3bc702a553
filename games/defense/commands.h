// The player's orders, and the reasons for refusing them.
#ifndef DEFENSE_COMMANDS_H
#define DEFENSE_COMMANDS_H

#include "defense/rules.h"

typedef enum {
    SITE_FREE,
    SITE_UNFIT,
    SITE_TAKEN,
    SITE_TOO_MANY,
    SITE_UNDER_CREEP,
    SITE_SEALS_SPAWN,
    SITE_TRAPS_CREEP,
} SiteVerdict;

void defense_open_survey(Survey *survey, Size size, Arena *arena);
// Whether a tower may stand here, gold aside. After either verdict of a cut, the survey holds the
// grid with that tower and the flood from the goals that fell short.
SiteVerdict defense_survey(Survey *survey, const Defense *defense, Point at);
// NULL for SITE_FREE.
const char *defense_site_refusal(SiteVerdict verdict);

int defense_refund(const Defense *defense, const Tower *tower);
// Pays the refund and moves the last tower into the gap. The caller reroutes.
void defense_finish_sale(Defense *defense, Tower *tower);
const char *defense_apply(World *world, Command command);

#endif
