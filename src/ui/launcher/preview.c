#include "ui/launcher/preview.h"

#include "core/rect.h"
#include "engine/level/level_reader.h"
#include "engine/picture/stage.h"
#include "engine/record/game_reader.h"
#include "engine/record/game_replay.h"

#define REST_TIME (2 * SECOND)
enum { MOST_TILES_SKIPPED_FOR = 1000, MOST_TICKS_REPLAYED = 5000 };

void preview_close(Preview *preview) {
    session_close(&preview->session);
    game_file_free(&preview->file);
    preview->error[0] = '\0';
    preview->ended_at = 0;
    preview->session.screen->changed = true;
}

void preview_show_problem(Preview *preview, const Problems *problems, const char *file) {
    preview_close(preview);
    problems_summarise(problems, file, preview->error, sizeof preview->error);
}

void preview_start(Preview *preview, const Setup *setup) {
    Problems problems;
    preview_close(preview);
    if (!session_start(&preview->session, setup, &problems)) {
        preview_show_problem(preview, &problems, level_source_name(&setup->source));
        return;
    }
    View *view = &preview->session.contestants[0].view;
    view->layers =
        setup->autopilot ? (view->layers | LAYER_BIT(LAYER_PATHS)) & ~LAYER_BIT(LAYER_THOUGHTS) : 0;
    view->zoomed_out = true;
    view_follow_autopilot(view, preview->session.level.game, setup->autopilot);
}

bool preview_open_file(Preview *preview, const char *path) {
    GameFile file;
    Problems problems;
    if (!game_read(&file, path, &problems)) {
        preview_show_problem(preview, &problems, path);
        return true;
    }
    if (file.ending.tick > MOST_TICKS_REPLAYED) {
        game_file_free(&file);
        return false;
    }
    preview_start(preview, &(Setup){file.source, file.seed});
    preview->file = file;
    if (preview_has_level(preview) &&
        !game_replay(&preview->file, &preview->session.contestants[0].match, &problems))
        preview_show_problem(preview, &problems, path);
    return true;
}

void preview_fit(Preview *preview, Size room) {
    const Level *level = &preview->session.level;
    if (!preview_has_level(preview))
        return;
    Size size = {min_int(level->size.width, room.width / 2),
                 min_int(level->size.height, room.height)};
    if (size_area(size) == size_area(level->size) || !level_size_is_allowed(level->game, size))
        return;
    Setup usual = preview->session.setup, fitted = usual;
    preview->size = text_of("%dx%d", size.width, size.height);
    fitted.source.overrides[fitted.source.override_count++] =
        (Override){level_common_keys[COMMON_SIZE], preview->size.text};
    preview_start(preview, &fitted);
    if (!preview_has_level(preview))
        preview_start(preview, &usual);
}

static bool is_before_full_swing(const Session *session) {
    int skipped = session->level.game->preview_ticks_a_tile *
                  min_int(size_area(session->level.size), MOST_TILES_SKIPPED_FOR);
    return session_tick_count(session) < skipped && !session_is_finished(session);
}

Microseconds preview_run(Preview *preview, bool paused) {
    Session *session = &preview->session;
    session->setup.paused = paused;
    if (!preview_is_playing(preview) || paused)
        return NEVER;
    if (is_before_full_swing(session)) {
        session_tick(session);
        session->screen->changed = true;
        return 0;
    }
    ticker_start(&session->ticker, ticker_interval(&session->ticker));
    if (session_run_ticks(session))
        session_think(session);
    Microseconds step =
        animation_run(&preview->animation, &preview->board, session_tick_count(session),
                      ticker_interval(&session->ticker), &session->screen->changed);
    if (!session_is_finished(session))
        return step < session->ticker.due ? step : session->ticker.due;
    if (step != NEVER)
        return step;
    if (!preview->ended_at)
        preview->ended_at = clock_now();
    return preview->ended_at + REST_TIME;
}

bool preview_is_spent(const Preview *preview) {
    return preview->ended_at && clock_now() >= preview->ended_at + REST_TIME;
}

void preview_draw(Preview *preview, Canvas *canvas, Rect area, Pen why) {
    if (!preview_has_level(preview)) {
        Pen pen = pen_in(canvas, rect_grow(area, -1));
        pen_wrap(&pen, INK_RED, "%s", preview->error);
        return;
    }
    // A still level is staged as an open question, which has no cursor and no Next mark. It is a
    // person's board, unless the game would then draw what Enter does at the cursor.
    static const Quiz unanswered = {0};
    Contestant *contestant = &preview->session.contestants[0];
    Scene scene =
        stage_scene(&contestant->match, &contestant->view,
                    preview_is_playing(preview) || preview->session.level.game->has_cursor);
    if (preview_is_playing(preview)) {
        scene.phase = animation_phase(&preview->animation);
        scene.why = why;
    } else {
        scene.quiz = &unanswered;
    }
    stage_draw(&scene, canvas, area);
    preview->board = scene.board;
}
