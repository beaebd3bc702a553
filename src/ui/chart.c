#include "ui/chart.h"

#include <inttypes.h>

enum { LABEL_WIDTH = 7 };

const char *chart_mark(int seat) {
    return seat == 0 ? "●" : "○";
}

Style chart_ink(int seat) {
    return seat == 0 ? INK_SKY : INK_ORANGE;
}

void chart_record(Chart *chart, const Session *session) {
    Sample now = {session_tick_count(session)};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        now.scores[seat] = session->seats[seat].match.world.now->score;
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
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            int64_t score = chart->samples[index].scores[seat];
            *low = score < *low ? score : *low;
            *high = score > *high ? score : *high;
        }
    }
    *high += *high == *low;
}

static void draw_axis(Canvas *canvas, Rect area, int64_t low, int64_t high) {
    Pen pen = pen_in(canvas, area);
    for (int row = 0; row < area.height; row++) {
        bool labelled = row == 0 || row == area.height - 1;
        if (labelled)
            pen_print(&pen, INK_DIM, "%*" PRId64, LABEL_WIDTH, row == 0 ? high : low);
        else if (row == area.height / 2)
            pen_print(&pen, INK_FAINT, "%*s", LABEL_WIDTH, "score");
        pen_column(&pen, LABEL_WIDTH + 1);
        pen_print(&pen, INK_FAINT, "%s\n", labelled ? "┤" : "│");
    }
}

void chart_draw(const Chart *chart, Canvas *canvas, Rect area) {
    int64_t low, high;
    find_range(chart, &low, &high);
    draw_axis(canvas, area, low, high);
    int columns = area.width - LABEL_WIDTH - 2;
    int64_t last_tick = chart->count ? chart->samples[chart->count - 1].tick : -1;
    for (int column = 0, index = 0; column < columns && column <= last_tick; column++) {
        int64_t tick = last_tick < columns ? column : last_tick * column / (columns - 1);
        while (index + 1 < chart->count && chart->samples[index + 1].tick <= tick)
            index++;
        int rows[MAX_SEATS];
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            int64_t below_top = high - chart->samples[index].scores[seat];
            rows[seat] = (int)((below_top * (area.height - 1) + (high - low) / 2) / (high - low));
        }
        // Where the two lines meet, they take turns.
        for (int turn = 0; turn < MAX_SEATS; turn++) {
            int seat = (turn + column) % MAX_SEATS;
            Pen pen = pen_in(canvas,
                             (Rect){area.x + LABEL_WIDTH + 2 + column, area.y + rows[seat], 1, 1});
            pen_print(&pen, chart_ink(seat), "%s", chart_mark(seat));
        }
    }
}
