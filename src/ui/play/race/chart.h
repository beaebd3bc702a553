// The scores of a race so far, in constant memory however long it runs.
#ifndef UI_PLAY_RACE_CHART_H
#define UI_PLAY_RACE_CHART_H

#include "ui/session.h"

enum { CHART_SAMPLES = 512 };

typedef struct {
    int64_t tick;
    int64_t scores[MOST_CONTESTANTS];
} Sample;

// Empty when zeroed.
typedef struct {
    Sample samples[CHART_SAMPLES]; // in order of tick; the last is the present
    int count;
} Chart;

// Notes the present, and forgets any future that has been rewound.
void chart_record(Chart *chart, const Session *session);
// A band for each contestant, on one scale.
void chart_draw(const Chart *chart, Canvas *canvas, Rect area);

// What stands for a contestant, in the chart and beside its name.
const char *chart_mark(int contestant);
Style chart_ink(int contestant);

#endif
