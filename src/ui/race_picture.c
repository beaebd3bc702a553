#include "ui/race_picture.h"

#include <inttypes.h>

#include "engine/stage.h"
#include "ui/chrome.h"

enum {
    LEAST_CHART_ROWS = 2,
    MOST_CHART_ROWS = 8,
    WHY_ROWS = 2,
    FRAME_ROWS = 3,
    STATUS_COLUMNS = 46
};

// Positive if the first contestant is ahead: by result, then by score, then by who won sooner.
static int compare_contestants(const Session *session) {
    static const int worth[] = {
        [OUTCOME_LOST] = 0, [OUTCOME_PLAYING] = 0, [OUTCOME_DRAW] = 1, [OUTCOME_WON] = 2};
    const Moment *a = session->contestants[0].match.world.now,
                 *b = session->contestants[1].match.world.now;
    if (worth[a->outcome] != worth[b->outcome])
        return worth[a->outcome] - worth[b->outcome];
    if (a->score != b->score)
        return a->score > b->score ? 1 : -1;
    return a->outcome == OUTCOME_WON ? (a->tick < b->tick) - (a->tick > b->tick) : 0;
}

void race_write_standing(const Session *session, Pen *pen) {
    int lead = compare_contestants(session), leader = lead > 0 ? 0 : 1;
    bool finished = session_is_finished(session);
    pen_print(pen, INK_DIM, "tick %" PRId64 "  ", session_tick_count(session));
    if (lead == 0)
        pen_print(pen, finished ? STYLE_BOLD : INK_DIM, "%s", finished ? "A dead heat" : "tied");
    else
        pen_print(pen, chart_ink(leader) | (finished ? STYLE_BOLD | STYLE_REVERSE : 0),
                  " %s %s %s ", chart_mark(leader), session->setup.brains[leader]->name,
                  finished ? "wins the race" : "leads");
}

static int draw_contestant(Contestant *contestant, int index, Canvas *canvas, Rect area) {
    const Match *match = &contestant->match;
    Pen label = chrome_line(canvas, area, 0);
    pen_print(&label, chart_ink(index) | STYLE_BOLD, "%s %s  ", chart_mark(index),
              match->autopilot->name);
    if (match_is_finished(match))
        pen_print(&label, STYLE_BOLD, "%s at tick %" PRId64 "  ", match_result(match),
                  match->world.now->tick);

    // The why line is written whole off the side's width, then folded to fit.
    Canvas line = {0};
    canvas_reset(&line, (Size){2 * area.width, 1});
    Scene scene = stage_scene(match, &contestant->view, true);
    if (pen_columns_left(&label) >= STATUS_COLUMNS)
        scene.status = chrome_split(&label, area.width);
    scene.why = pen_in(&line, (Rect){0, 0, WHY_ROWS * (area.width - 2), 1});
    stage_draw(&scene, canvas, (Rect){area.x, area.y + 1, area.width, area.height - 1 - WHY_ROWS});
    Pen why = pen_in(canvas,
                     (Rect){area.x + 1, area.y + area.height - WHY_ROWS, area.width - 2, WHY_ROWS});
    pen_fold(&why, line.cells, min_int(scene.why.at.x, scene.why.area.width));
    canvas_free(&line);
    return scene.agents;
}

int race_draw(Session *session, const Chart *chart, Canvas *canvas, Rect area) {
    int spare = area.height - 1 - WHY_ROWS - session->level.size.height;
    int chart_rows = clamp_int(spare, LEAST_CHART_ROWS, min_int(MOST_CHART_ROWS, area.height / 5));
    chart_rows = max_int(LEAST_CHART_ROWS, chart_rows - chart_rows % MOST_CONTESTANTS);
    Rect side = {area.x, area.y, area.width / 2, area.height - chart_rows};
    int agents = draw_contestant(&session->contestants[0], 0, canvas, side);
    side.x += area.width - side.width;
    draw_contestant(&session->contestants[1], 1, canvas, side);
    chart_draw(chart, canvas, (Rect){area.x + 1, area.y + side.height, area.width - 2, chart_rows});
    return agents;
}
