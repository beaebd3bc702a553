// The parts of a guard's x-ray that add things up: scores, and pulls.
#ifndef STEALTH_VIEW_WEIGHING_XRAY_H
#define STEALTH_VIEW_WEIGHING_XRAY_H

#include "stealth/view/forecast.h"

enum { STEP_SCORE = XRAY_FIRST_OWN, STEP_PULL, FIRST_OTHER_STEP };

void stealth_record_scores(Xray *xray, const Forecast *forecast, const Weighing *weighing);
void stealth_record_pulls(Xray *xray, const Forecast *forecast);
void stealth_draw_score(Scene *scene, const Forecast *forecast, XrayStep step);
void stealth_draw_pull(Scene *scene, const Forecast *forecast, XrayStep step);

#endif
