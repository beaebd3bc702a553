#include "ui/play/race/chart.h"

#include <inttypes.h>

enum { LABEL_WIDTH = 15 };

const char *chart_mark(int contestant) {
    return contestant == 0 ? "●" : "○";
}

Style chart_ink(int contestant) {
    return contestant == 0 ? INK_SKY : INK_ORANGE;
}

void chart_record(Chart *chart, const Session *session) {
    Sample now = {session_tick_count(session)};
    for (int contestant = 0; contestant < MOST_CONTESTANTS; contestant++)
        now.scores[contestant] = session->contestants[contestant].match.world.now->score;
    Sample *samples = chart->samples;
    while (chart->count > 0 && samples[chart->count - 1].tick >= now.tick)
        chart->count--;
    // Samples grow further apart as the race grows longer, and half go when there is no room.
    int64_t spacing = 2 * now.tick / CHART_SAMPLES;
    if (chart->count > 1 &&
        samples[chart->count - 1].tick - samples[chart->count - 2].tick < spacing)
        chart->count--;
    if (chart->count == CHART_SAMPLES) {
        chart->count = 1;
        for (int index = 1; index < CHART_SAMPLES; index++)
            if (samples[index].tick - samples[chart->count - 1].tick >= spacing &&
                chart->count < CHART_SAMPLES - 1)
                samples[chart->count++] = samples[index];
    }
    samples[chart->count++] = now;
}

static void find_range(const Chart *chart, int64_t *low, int64_t *high) {
    *low = *high = chart->samples[0].scores[0];
    for (int index = 0; index < chart->count; index++) {
        for (int contestant = 0; contestant < MOST_CONTESTANTS; contestant++) {
            int64_t score = chart->samples[index].scores[contestant];
            *low = score < *low ? score : *low;
            *high = score > *high ? score : *high;
        }
    }
    *high += *high == *low;
}

static int64_t score_at(const Chart *chart, int contestant, int64_t tick) {
    int index = 0;
    while (index + 1 < chart->count && chart->samples[index + 1].tick <= tick)
        index++;
    return chart->samples[index].scores[contestant];
}

static void draw_bar(Canvas *canvas, Point foot, int eighths, Style ink) {
    for (; eighths > 0; eighths -= 8, foot.y--)
        canvas_put(canvas, foot, cell_of(L" ▁▂▃▄▅▆▇█"[min_int(eighths, 8)], ink));
}

void chart_draw(const Chart *chart, Canvas *canvas, Rect area) {
    int64_t low, high;
    find_range(chart, &low, &high);
    int rows = area.height / MOST_CONTESTANTS, columns = area.width - LABEL_WIDTH;
    const Sample *last = &chart->samples[max_int(0, chart->count - 1)];
    for (int contestant = 0; contestant < MOST_CONTESTANTS; contestant++) {
        int foot = area.y + (contestant + 1) * rows - 1;
        Pen label = pen_in(canvas, (Rect){area.x, foot, LABEL_WIDTH - 1, 1});
        pen_print(&label, chart_ink(contestant) | STYLE_BOLD, "%s score %" PRId64,
                  chart_mark(contestant), last->scores[contestant]);
        for (int column = 0; column < columns && column <= last->tick; column++) {
            int64_t tick = last->tick < columns ? column : last->tick * column / (columns - 1);
            int64_t eighths =
                1 + (score_at(chart, contestant, tick) - low) * (8 * rows - 1) / (high - low);
            draw_bar(canvas, (Point){area.x + LABEL_WIDTH + column, foot}, (int)eighths,
                     chart_ink(contestant));
        }
    }
}
