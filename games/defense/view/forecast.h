// For a person: what a tower at the cursor would do, before any gold is spent.
#ifndef DEFENSE_VIEW_FORECAST_H
#define DEFENSE_VIEW_FORECAST_H

#include "defense/view/view.h"

void defense_write_forecast(const Picture *picture);

#endif
