#include "ui/play/race/race_picture.h"

#include <inttypes.h>

#include "engine/picture/stage.h"
#include "ui/chrome.h"

enum { LABEL_MARGINS = 6 }; // the line's own, the mark and the gap
enum { LEAST_CHART_ROWS = 2, MOST_CHART_ROWS = 8, NARROW_SIDE = 56, STATUS_COLUMNS = 44 };

// Positive if the first contestant is ahead: by result, then by score, then by who won sooner.
static int compare_contestants(const Session *session) {
    static const int worth[] = {
        [OUTCOME_LOST] = 0, [OUTCOME_PLAYING] = 0, [OUTCOME_DRAW] = 1, [OUTCOME_WON] = 2};
    const Match *first = &session->contestants[0].match, *second = &session->contestants[1].match;
    const Moment *a = first->world.now, *b = second->world.now;
    int lead = worth[match_outcome(first)] - worth[match_outcome(second)];
    lead = lead ? lead : mind_has_forfeited(second->minds) - mind_has_forfeited(first->minds);
    if (lead)
        return lead;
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
                  " %s %s %s ", chart_mark(leader), session_label(session, leader),
                  finished ? "wins the race" : "leads");
}

static int count_why_rows(Rect side) {
    return side.width < NARROW_SIDE ? 3 : 2;
}

// The same answer for both sides, though one may be a column wider or have a longer label.
static bool has_room_for_status(const Session *session, int screen_width) {
    int label =
        max_int(text_width(session_label(session, 0)), text_width(session_label(session, 1)));
    return (screen_width - 1) / 2 - LABEL_MARGINS - label >= STATUS_COLUMNS;
}

static Scene draw_contestant(Session *session, int index, int phase, Canvas *canvas, Rect area) {
    const Contestant *contestant = &session->contestants[index];
    const Match *match = &contestant->match;
    Pen label = chrome_line(canvas, area, 0);
    pen_print(&label, chart_ink(index) | STYLE_BOLD, "%s %s  ", chart_mark(index),
              session_label(session, index));
    if (match_is_finished(match))
        pen_print(&label, STYLE_BOLD, "%s at tick %" PRId64 "  ", match_result(match),
                  match->world.now->tick);

    int why_rows = count_why_rows(area);
    Scene scene = stage_scene(match, &contestant->view, true);
    scene.phase = phase;
    if (pen_columns_left(&label) >= STATUS_COLUMNS &&
        has_room_for_status(session, canvas->size.width))
        scene.status = chrome_split(&label, area.width);
    scene.why = pen_in(
        canvas, (Rect){area.x + 1, area.y + area.height - why_rows, area.width - 2, why_rows});
    stage_draw(&scene, canvas, (Rect){area.x, area.y + 1, area.width, area.height - 1 - why_rows});
    return scene;
}

// A board that has been zoomed out to fit needs fewer rows than it has tiles.
static bool has_row_to_spare(const Session *session, Medium medium, Size stage) {
    for (int index = 0; index < session->contestant_count; index++) {
        const Contestant *contestant = &session->contestants[index];
        Scene scene = stage_scene(&contestant->match, &contestant->view, true);
        if (stage_board_extent(&scene, medium, stage).height == stage.height)
            return false;
    }
    return true;
}

Scene race_draw(Session *session, const Chart *chart, int phase, Canvas *canvas, Rect area) {
    Rect side = {area.x, area.y, (area.width - 1) / 2, area.height};
    int spare = area.height - 1 - count_why_rows(side) -
                max_int(session->level.size.height, session->rival_level.size.height);
    int chart_rows = clamp_int(spare, LEAST_CHART_ROWS, min_int(MOST_CHART_ROWS, area.height / 7));
    chart_rows = max_int(LEAST_CHART_ROWS, chart_rows - chart_rows % MOST_CONTESTANTS);
    Size stage = {side.width, side.height - 1 - count_why_rows(side) - chart_rows};
    int legend_rows = spare > chart_rows || has_row_to_spare(session, canvas->medium, stage);
    side.height -= chart_rows + legend_rows;

    Scene first = draw_contestant(session, 0, phase, canvas, side);
    canvas_fill(canvas, (Rect){side.x + side.width, side.y, 1, side.height}, L'│', INK_DIM);
    side.x += side.width + 1;
    side.width = area.x + area.width - side.x;
    Scene second = draw_contestant(session, 1, phase, canvas, side);
    first.board.moves |= second.board.moves;

    Legend *legend = &first.view->kept->legend;
    Pen pen = pen_in(canvas, (Rect){area.x + 1, side.y + side.height, area.width - 2, legend_rows});
    legend_update(legend, &second.board, second.world->game->glyphs, legend->occasion);
    legend_write_lines(legend, &first.board, &pen, 0);
    chart_draw(chart, canvas,
               (Rect){area.x + 1, area.y + area.height - chart_rows, area.width - 2, chart_rows});
    return first;
}
