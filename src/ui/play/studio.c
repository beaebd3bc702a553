#include "ui/play/studio.h"

#include "ui/play/controls/play_orders.h"
#include "ui/play/picture/play_picture.h"
#include "ui/play/rounds/play_rounds.h"
#include "ui/play/rounds/play_seek.h"
#include "ui/play/rounds/play_start.h"

bool studio_open(Studio *studio, const Setup *setup, Size size, Medium medium, Problems *problems) {
    *studio = (Studio){{APP_GAME}, {&studio->app}, {medium, size}};
    bool is_open = play_start_first(&studio->play, setup, problems);
    if (!is_open) // a file may fail its checks once its game has started
        studio_close(studio);
    return is_open;
}

void studio_close(Studio *studio) {
    xray_player_close(&studio->play.xray);
    play_finish_rounds(&studio->play);
    session_close(&studio->play.session);
    canvas_free(&studio->canvas);
}

// A step keeps the brain's plans, which a jump does not.
static int64_t wind(Session *session, int64_t tick) {
    if (tick == session_tick_count(session) + 1)
        session_tick(session);
    else if (tick != session_tick_count(session))
        session_jump(session, tick);
    session_think(session);
    return session_tick_count(session);
}

static int64_t go(Studio *studio, Seek seek) {
    Play *play = &studio->play;
    if (play_is_replay(play))
        return wind(&play->session, seek.tick);
    play->round.seek = seek;
    play_seek(play, NEVER);
    session_think(&play->session);
    play_notice_the_end(play);
    return session_tick_count(&play->session);
}

int64_t studio_go_to(Studio *studio, int64_t tick) {
    int64_t reached = go(studio, (Seek){tick});
    studio->play.notice.text[0] = '\0'; // it would lapse by the clock
    return reached;
}

int64_t studio_go_to_difference(Studio *studio) {
    return go(studio, (Seek){INT64_MAX, true});
}

int studio_count_agents(Studio *studio) {
    studio_draw(studio, PHASES);
    return studio->play.agents;
}

void studio_inspect(Studio *studio, int agent) {
    Session *session = &studio->play.session;
    for (int index = 0; index < session->contestant_count; index++)
        session->contestants[index].view.agent = agent;
}

const char *studio_open_xray(Studio *studio) {
    Play *play = &studio->play;
    play_carry_out(play, (Order){ORDER_XRAY});
    return play_mode(play) == MODE_XRAY ? NULL : play->notice.text;
}

const Canvas *studio_draw(Studio *studio, int phase) {
    studio->play.animation.phases_left = PHASES - phase;
    canvas_reset(&studio->canvas, studio->canvas.size);
    play_draw(&studio->play, &studio->canvas);
    return &studio->canvas;
}
