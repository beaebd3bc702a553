#include "ui/session.h"

// How long ticks may run before the keyboard is looked at again.
#define SLICE_TIME (MILLISECOND / 2)

void session_close(Session *session) {
    for (int index = 0; index < session->contestant_count; index++) {
        Contestant *contestant = &session->contestants[index];
        view_close(&contestant->view);
        timeline_close(&contestant->timeline);
        match_close(&contestant->match);
    }
    session->contestant_count = 0;
    level_free(&session->level);
}

static void open_contestant(Session *session, Contestant *contestant, const Brain *brain) {
    match_open(&contestant->match, &session->level, brain, session->setup.seed);
    timeline_open(&contestant->timeline, &contestant->match.world);
    view_open(&contestant->view, &contestant->match.world);
    contestant->match.timeline = &contestant->timeline;
    contestant->match.keep_going = session->screen ? screen_keep_going : NULL;
    contestant->match.context = session->screen;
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
    for (int index = 0; index < MOST_CONTESTANTS && brains[index]; index++)
        open_contestant(session, &session->contestants[session->contestant_count++], brains[index]);
    session->ticker.normal = game->tick_milliseconds * MILLISECOND;
    ticker_stop(&session->ticker);
    return true;
}

static int64_t tick_of(const Contestant *contestant) {
    return contestant->match.world.now->tick;
}

static bool has_finished(const Session *session, const Contestant *contestant) {
    return session->setup.autopilot ? match_is_finished(&contestant->match)
                                    : world_is_over(&contestant->match.world);
}

int64_t session_tick_count(const Session *session) {
    int64_t furthest = 0;
    for (int index = 0; index < session->contestant_count; index++)
        if (tick_of(&session->contestants[index]) > furthest)
            furthest = tick_of(&session->contestants[index]);
    return furthest;
}

// The unfinished contestant that is furthest behind, or -1.
static int hindmost_contestant(const Session *session) {
    int hindmost = -1;
    for (int index = 0; index < session->contestant_count; index++) {
        const Contestant *contestant = &session->contestants[index];
        if (!has_finished(session, contestant) &&
            (hindmost < 0 || tick_of(contestant) < tick_of(&session->contestants[hindmost])))
            hindmost = index;
    }
    return hindmost;
}

bool session_is_finished(const Session *session) {
    return hindmost_contestant(session) < 0;
}

bool session_wants_ticks(const Session *session) {
    const Match *match = &session->contestants[0].match;
    if (session_is_finished(session))
        return false;
    if (session->setup.autopilot || match_is_rivals_turn(match))
        return true;
    return session->level.game->pace != PACE_TURNS && !match->world.now->waiting;
}

// Contestants that fell behind, by a cancelled search or a longer rewind, catch up first.
static bool move_contestants(Session *session, bool only_replay) {
    int index = hindmost_contestant(session);
    int64_t tick = index < 0 ? 0 : tick_of(&session->contestants[index]);
    for (; index >= 0 && tick_of(&session->contestants[index]) == tick;
         index = hindmost_contestant(session)) {
        Contestant *contestant = &session->contestants[index];
        contestant->view.hint = false;
        if (only_replay ? !timeline_forward(&contestant->timeline)
                        : !match_tick(&contestant->match, session->setup.autopilot))
            return false;
        if (only_replay)
            match_interrupt(&contestant->match);
    }
    return true;
}

bool session_tick(Session *session) {
    return move_contestants(session, false);
}

bool session_replay(Session *session) {
    const Timeline *first = &session->contestants[0].timeline;
    int64_t before = first->present;
    return (!session_is_finished(session) && move_contestants(session, true)) ||
           first->present != before;
}

static bool is_short_of(const Session *session, int64_t tick) {
    int hindmost = hindmost_contestant(session);
    return hindmost >= 0 && tick_of(&session->contestants[hindmost]) < tick;
}

bool session_seek(Session *session, int64_t tick, Microseconds deadline) {
    bool had_autopilot = session->setup.autopilot, in_time = true;
    session->setup.autopilot = true;
    while (in_time && is_short_of(session, tick) && session_tick(session))
        in_time = clock_now() < deadline;
    session->setup.autopilot = had_autopilot;
    return in_time;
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
    for (int index = 0; index < session->contestant_count; index++) {
        Contestant *contestant = &session->contestants[index];
        if (has_finished(session, contestant) && !session->level.game->sandbox)
            continue;
        bool was_decided = contestant->match.minds[0].decided || contestant->match.minds[1].decided;
        if (!match_think(&contestant->match))
            return false;
        if (session->screen)
            session->screen->changed |= !was_decided;
    }
    return true;
}

// After a rewind, they are for another moment.
static void drop_plans(Contestant *contestant) {
    match_interrupt(&contestant->match);
    contestant->view.hint = false;
}

bool session_back(Session *session, int ticks) {
    int64_t target = session_tick_count(session) - ticks;
    bool moved = false;
    for (int index = 0; index < session->contestant_count; index++) {
        Contestant *contestant = &session->contestants[index];
        if (tick_of(contestant) > target &&
            timeline_back(&contestant->timeline, (int)(tick_of(contestant) - target))) {
            drop_plans(contestant);
            moved = true;
        }
    }
    return moved;
}

bool session_undo(Session *session) {
    Contestant *contestant = &session->contestants[0];
    if (!timeline_undo(&contestant->timeline))
        return false;
    drop_plans(contestant);
    return true;
}
