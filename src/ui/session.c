#include "ui/session.h"

#include "engine/record/lost_plan.h"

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
    level_free(&session->rival_level);
}

static void open_contestant(Session *session, int index) {
    const Setup *setup = &session->setup;
    Contestant *contestant = &session->contestants[index];
    bool is_rival = index > 0 && setup->has_rival_source;
    const LevelSource *source = is_rival ? &setup->rival_source : &setup->source;
    contestant->label = contrast_label(&session->contrast, source, setup->brains[index]);
    match_open(&contestant->match, is_rival ? &session->rival_level : &session->level,
               setup->brains[index], setup->seed);
    timeline_open(&contestant->timeline, &contestant->match.world);
    view_open(&contestant->view, &contestant->match.world);
    contestant->match.guest = level_source_guest(source);
    contestant->match.timeline = &contestant->timeline;
    contestant->match.keep_going = session->screen ? screen_keep_going : NULL;
    contestant->match.context = session->screen;
}

void session_follow_pace(Session *session) {
    const World *world = &session->contestants[0].match.world;
    int percent = world->game->tick_percent ? world->game->tick_percent(world) : 100;
    session->ticker.normal = world->game->tick_milliseconds * MILLISECOND * percent / 100;
}

bool session_start(Session *session, const Setup *setup, Problems *problems) {
    Level level, rival_level = {0};
    if (!level_load(&level, &setup->source, setup->seed, problems))
        return false;
    if (setup->has_rival_source &&
        !level_load(&rival_level, &setup->rival_source, setup->seed, problems)) {
        level_free(&level);
        return false;
    }
    session_close(session);
    session->rival_level = rival_level;
    session->level = level;
    session->setup = *setup;
    session->playback = (Playback){0};

    const Game *game = level.game;
    const Brain **brains = session->setup.brains;
    session->setup.source.game = game;
    brains[0] = brains[0] ? brains[0] : &game->brains[game->default_brain];
    session->setup.rival_source.game = game;
    session->contrast = setup->has_rival_source
                            ? contrast_of_sources(&setup->source, &setup->rival_source)
                            : (Contrast){0};
    session->contrast.in_brain = brains[0] != brains[1];
    for (int index = 0; index < MOST_CONTESTANTS && brains[index]; index++)
        open_contestant(session, session->contestant_count++);
    session_follow_pace(session);
    ticker_stop(&session->ticker);
    return true;
}

const char *session_label(const Session *session, int contestant) {
    return session->contestants[contestant].label.text;
}

bool session_differs(const Session *session) {
    return contrast_shows(&session->contrast, &session->setup.source,
                          &session->contestants[0].match, &session->contestants[1].match);
}

static int64_t tick_of(const Contestant *contestant) {
    return contestant->match.world.now->tick;
}

static bool has_finished(const Session *session, const Contestant *contestant) {
    if (session->playback.is_on)
        return playback_is_at_end(&contestant->match);
    return session->setup.autopilot ? match_is_finished(&contestant->match)
                                    : match_is_over(&contestant->match);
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

bool session_shows_autopilot(const Session *session) {
    return session->playback.is_on
               ? playback_shows_autopilot(&session->playback, &session->contestants[0].match)
               : session->setup.autopilot;
}

bool session_wants_ticks(const Session *session) {
    const Match *match = &session->contestants[0].match;
    if (session_is_finished(session))
        return false;
    if (session->setup.autopilot || session->playback.is_on || match_is_rivals_turn(match))
        return true;
    return session->level.game->pace != PACE_TURNS && !match->world.now->waiting;
}

// The world is elsewhere meanwhile, so nothing can be drawn until it is done.
static void recover_plan(Session *session, Match *match) {
    if (session->screen && lost_plan_is_due(match))
        screen_announce(session->screen, "The autopilot is thinking the game over...");
    lost_plan_recover(match);
}

static bool move(Session *session, Contestant *contestant, bool only_replay) {
    Match *match = &contestant->match;
    contestant->view.hint = false;
    if (session->playback.is_on)
        return playback_tick(&session->playback, match);
    if (!only_replay && session->setup.autopilot)
        recover_plan(session, match);
    if (!only_replay)
        return match_tick(match, session->setup.autopilot);
    if (!timeline_forward(&contestant->timeline))
        return false;
    match_interrupt(match);
    return true;
}

// Contestants that fell behind, by a cancelled search or a longer rewind, catch up first.
static bool move_contestants(Session *session, bool only_replay) {
    int index = hindmost_contestant(session);
    int64_t tick = index < 0 ? 0 : tick_of(&session->contestants[index]);
    for (; index >= 0 && tick_of(&session->contestants[index]) == tick;
         index = hindmost_contestant(session))
        if (!move(session, &session->contestants[index], only_replay))
            return false;
    session_follow_pace(session);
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

bool session_tick_by_autopilot(Session *session) {
    bool had_autopilot = session->setup.autopilot;
    session->setup.autopilot = true;
    bool has_passed = !session_is_finished(session) && session_tick(session);
    session->setup.autopilot = had_autopilot;
    return has_passed;
}

static void halt_if_asked(Session *session) {
    const Game *game = session->level.game;
    Contestant *first = &session->contestants[0];
    if (game->halts && session->setup.autopilot)
        session->halt = game->halts(&first->match.world, &first->view);
    session->setup.paused |= session->halt != NULL;
}

// One who only watches has nothing to do about it, and keeps the speed that they chose.
static void slow_if_needed(Session *session) {
    const World *world = &session->contestants[0].match.world;
    if (session->ticker.speed <= 0 || session->setup.autopilot || session->playback.is_on)
        return;
    if (world->game->startles && world->game->startles(world))
        session->halt = "Back to normal speed, so that you can see what happened. + goes faster.";
    else if (world->now->stalled)
        session->halt = "Back to normal speed, since the game is going nowhere until you act.";
    else
        return;
    session->ticker.speed = 0;
}

bool session_run_ticks(Session *session) {
    Microseconds now = clock_now(), slice_end = now + SLICE_TIME;
    while (now >= session->ticker.due && now < slice_end && !session->setup.paused &&
           session_wants_ticks(session)) {
        if (!session_tick(session))
            return false;
        halt_if_asked(session);
        slow_if_needed(session);
        now = clock_now();
        ticker_advance(&session->ticker, now);
        session->screen->changed = true;
    }
    return true;
}

bool session_think(Session *session) {
    for (int index = 0; index < session->contestant_count; index++) {
        Contestant *contestant = &session->contestants[index];
        Playback *playback = &session->playback;
        if (has_finished(session, contestant) && !session->level.game->sandbox && !playback->is_on)
            continue;
        if (session->setup.autopilot)
            recover_plan(session, &contestant->match);
        bool was_decided = contestant->match.minds[0].decided || contestant->match.minds[1].decided;
        if (playback->is_on ? !playback_think(playback, &contestant->match)
                            : !match_think(&contestant->match))
            return false;
        if (session->screen)
            session->screen->changed |= !was_decided;
    }
    return true;
}

// After a rewind, they are for another moment.
static void drop_plans(Session *session, Contestant *contestant) {
    session->playback.is_in_step = false;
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
            drop_plans(session, contestant);
            moved = true;
        }
    }
    return moved;
}

bool session_jump(Session *session, int64_t tick) {
    Contestant *contestant = &session->contestants[0];
    contestant->view.hint = false;
    return playback_jump(&session->playback, &contestant->match, tick);
}

bool session_undo(Session *session) {
    Contestant *contestant = &session->contestants[0];
    if (!timeline_undo(&contestant->timeline))
        return false;
    drop_plans(session, contestant);
    return true;
}
