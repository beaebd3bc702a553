#include "ui/session.h"

// How long ticks may run before the keyboard is looked at again.
#define SLICE_TIME (MILLISECOND / 2)

void session_close(Session *session) {
    for (int index = 0; index < session->seat_count; index++) {
        Seat *seat = &session->seats[index];
        view_close(&seat->view);
        timeline_close(&seat->timeline);
        match_close(&seat->match);
    }
    session->seat_count = 0;
    level_free(&session->level);
}

static void open_seat(Session *session, Seat *seat, const Brain *brain) {
    match_open(&seat->match, &session->level, brain, session->setup.seed);
    timeline_open(&seat->timeline, &seat->match.world);
    view_open(&seat->view, &seat->match.world);
    seat->match.timeline = &seat->timeline;
    seat->match.keep_going = session->screen ? screen_keep_going : NULL;
    seat->match.context = session->screen;
}

bool session_start(Session *session, const Setup *setup, Problems *problems) {
    Level level;
    if (!level_load(&level, &setup->source, setup->seed, problems))
        return false;
    session_close(session);
    session->level = level;
    session->setup = *setup;

    const Game *game = level.game;
    const Brain **brains = session->setup.brains;
    session->setup.source.game = game;
    brains[0] = brains[0] ? brains[0] : &game->brains[game->default_brain];
    for (int index = 0; index < MAX_SEATS && brains[index]; index++)
        open_seat(session, &session->seats[session->seat_count++], brains[index]);
    session->ticker.normal = game->tick_milliseconds * MILLISECOND;
    ticker_stop(&session->ticker);
    return true;
}

static int64_t tick_of(const Seat *seat) {
    return seat->match.world.now->tick;
}

static bool has_finished(const Session *session, const Seat *seat) {
    return session->setup.autopilot ? match_is_finished(&seat->match)
                                    : world_is_over(&seat->match.world);
}

int64_t session_tick_count(const Session *session) {
    int64_t furthest = 0;
    for (int index = 0; index < session->seat_count; index++)
        if (tick_of(&session->seats[index]) > furthest)
            furthest = tick_of(&session->seats[index]);
    return furthest;
}

// The unfinished seat that is furthest behind, or -1.
static int hindmost_seat(const Session *session) {
    int hindmost = -1;
    for (int index = 0; index < session->seat_count; index++) {
        const Seat *seat = &session->seats[index];
        if (!has_finished(session, seat) &&
            (hindmost < 0 || tick_of(seat) < tick_of(&session->seats[hindmost])))
            hindmost = index;
    }
    return hindmost;
}

bool session_is_finished(const Session *session) {
    return hindmost_seat(session) < 0;
}

bool session_wants_ticks(const Session *session) {
    const Match *match = &session->seats[0].match;
    if (session_is_finished(session))
        return false;
    if (session->setup.autopilot || match_is_rivals_turn(match))
        return true;
    return session->level.game->pace != PACE_TURNS && !match->world.now->waiting;
}

// Seats that fell behind, by a cancelled search or a longer rewind, catch up first.
static bool move_seats(Session *session, bool only_replay) {
    int index = hindmost_seat(session);
    int64_t tick = index < 0 ? 0 : tick_of(&session->seats[index]);
    for (; index >= 0 && tick_of(&session->seats[index]) == tick; index = hindmost_seat(session)) {
        Seat *seat = &session->seats[index];
        seat->view.hint = false;
        if (only_replay ? !timeline_forward(&seat->timeline)
                        : !match_tick(&seat->match, session->setup.autopilot))
            return false;
        if (only_replay)
            match_interrupt(&seat->match);
    }
    return true;
}

bool session_tick(Session *session) {
    return move_seats(session, false);
}

bool session_replay(Session *session) {
    const Timeline *first = &session->seats[0].timeline;
    int64_t before = first->present;
    return (!session_is_finished(session) && move_seats(session, true)) || first->present != before;
}

bool session_run_ticks(Session *session) {
    Microseconds now = clock_now(), slice_end = now + SLICE_TIME;
    while (now >= session->ticker.due && now < slice_end && !session->setup.paused &&
           session_wants_ticks(session)) {
        if (!session_tick(session))
            return false;
        now = clock_now();
        ticker_advance(&session->ticker, now);
        session->screen->changed = true;
    }
    return true;
}

bool session_think(Session *session) {
    for (int index = 0; index < session->seat_count; index++) {
        Seat *seat = &session->seats[index];
        if (has_finished(session, seat) && !session->level.game->sandbox)
            continue;
        bool was_decided = seat->match.minds[0].decided || seat->match.minds[1].decided;
        if (!match_think(&seat->match))
            return false;
        if (session->screen)
            session->screen->changed |= !was_decided;
    }
    return true;
}

// After a rewind, they are for another moment.
static void drop_plans(Seat *seat) {
    match_interrupt(&seat->match);
    seat->view.hint = false;
}

bool session_back(Session *session, int ticks) {
    int64_t target = session_tick_count(session) - ticks;
    bool moved = false;
    for (int index = 0; index < session->seat_count; index++) {
        Seat *seat = &session->seats[index];
        if (tick_of(seat) > target &&
            timeline_back(&seat->timeline, (int)(tick_of(seat) - target))) {
            drop_plans(seat);
            moved = true;
        }
    }
    return moved;
}

bool session_undo(Session *session) {
    Seat *seat = &session->seats[0];
    if (!timeline_undo(&seat->timeline))
        return false;
    drop_plans(seat);
    return true;
}
