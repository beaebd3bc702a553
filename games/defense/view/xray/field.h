// A creep's flow field, built again a round at a time, with the search's own frontier.
#ifndef DEFENSE_VIEW_XRAY_FIELD_H
#define DEFENSE_VIEW_XRAY_FIELD_H

#include "defense/view/xray/steps.h"

void defense_record_field(const DefenseState *state, const Creep *creep, Xray *xray);
void defense_draw_round(const Picture *picture);

#endif
