// Why this purchase: the waves and the offers weighed again, with the value of every place.
#ifndef DEFENSE_VIEW_XRAY_SHOPPING_H
#define DEFENSE_VIEW_XRAY_SHOPPING_H

#include "defense/view/xray/steps.h"

void defense_record_shopping(const DefenseState *state, const DefenseMind *builder, Xray *xray);
void defense_draw_threat(const Picture *picture);
void defense_draw_offer(const Picture *picture);
void defense_draw_decision(const Picture *picture);

#endif
