// What a guard will do next and why, from the record of the branch that his mind takes.
#ifndef STEALTH_VIEW_GUARD_WORDS_H
#define STEALTH_VIEW_GUARD_WORDS_H

#include "stealth/view/forecast.h"
#include "stealth/view/telling.h"

Telling stealth_tell_guard(const Forecast *forecast);

#endif
