// The board beside the launcher's menus: an autopilot at play, or a level standing still.
#ifndef UI_LAUNCHER_PREVIEW_H
#define UI_LAUNCHER_PREVIEW_H

#include "engine/record/game_file.h"
#include "ui/animation.h"
#include "ui/session.h"

typedef struct {
    Session session;
    Animation animation;
    Board board; // as it was last drawn
    Microseconds ended_at;
    GameFile file;   // that the session was started from, if any
    Text size;       // that was asked of the generator
    char error[400]; // why the level cannot be loaded
} Preview;

// Unless the setup asks for the autopilot, no brain ever thinks here, so no plan can be shown.
void preview_start(Preview *preview, const Setup *setup);
// Starts a generated level again, smaller, if that lets it be seen at full size in so many cells.
void preview_fit(Preview *preview, Size room);
// The moment that a game file opens at, or what is wrong with the file. False, with nothing done,
// if the game is too long to be played through for a picture.
bool preview_open_file(Preview *preview, const char *path);
// In place of any board.
void preview_show_problem(Preview *preview, const Problems *problems, const char *file);
void preview_close(Preview *preview);
// Returns when there is more to do.
Microseconds preview_run(Preview *preview, bool paused);
// Its game has ended, and been left on show for a moment.
bool preview_is_spent(const Preview *preview);
// `why` is for the autopilot's reasons.
void preview_draw(Preview *preview, Canvas *canvas, Rect area, Pen why);

static inline bool preview_has_level(const Preview *preview) {
    return preview->session.contestant_count > 0;
}

static inline bool preview_is_playing(const Preview *preview) {
    return preview_has_level(preview) && preview->session.setup.autopilot;
}

#endif
