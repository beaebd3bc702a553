// The parts of a guard's x-ray that add things up: an archer's scores, and an animal's pulls.
#ifndef STEALTH_VIEW_WEIGHING_XRAY_H
#define STEALTH_VIEW_WEIGHING_XRAY_H

#include "stealth/view/forecast.h"

enum { STEP_SCORE = XRAY_FIRST_OWN, STEP_PULL, FIRST_OTHER_STEP };

// Each records nothing for a guard who does not decide that way.
void stealth_record_scores(Xray *xray, const Forecast *forecast);
void stealth_record_pulls(Xray *xray, const Forecast *forecast);
void stealth_draw_score(Scene *scene, const Forecast *forecast, XrayStep step);
void stealth_draw_pull(Scene *scene, const Forecast *forecast, XrayStep step);

#endif
