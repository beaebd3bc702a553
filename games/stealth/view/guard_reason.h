// Why a guard's mind reached an action: the nearest condition, score, arrow or plan above it.
#ifndef STEALTH_VIEW_GUARD_REASON_H
#define STEALTH_VIEW_GUARD_REASON_H

#include "stealth/view/forecast.h"
#include "stealth/view/telling.h"

// Adds what follows "because ". False, with nothing added, if nothing had to hold.
bool stealth_tell_reason(Telling *telling, const Forecast *forecast);

#endif
