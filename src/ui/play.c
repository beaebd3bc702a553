#include "ui/play.h"

#include <stdarg.h>
#include <string.h>

#define NOTICE_TIME (4 * SECOND)
#define REACTION_TIME (1200 * MILLISECOND)
#define RESULT_TIME (4 * SECOND) // before the autopilot's next game

void play_notify(Play *play, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(play->notice.text, sizeof play->notice.text, format, arguments);
    va_end(arguments);
    play->notice.style = style;
    play->notice.until = clock_now() + NOTICE_TIME;
    play->screen.changed = true;
}

void play_set_layers(Play *play, Layers layers) {
    for (int index = 0; index < play->session.seat_count; index++)
        play->session.seats[index].view.layers = layers;
}

static bool is_large(const Level *level) {
    return level->size.width > 100 || level->size.height > 60;
}

static void carry_view_over(Play *play, const View *old, bool same_level) {
    Session *session = &play->session;
    const Game *game = play_game(play);
    for (int index = 0; index < session->seat_count; index++) {
        View *view = &session->seats[index].view;
        view->layers =
            play->layers_chosen ? old->layers : play_usual_layers(game, session->setup.autopilot);
        view->zoomed_out = same_level ? old->zoomed_out
                                      : play_is_race(play) || play->app->mode == APP_DEMO ||
                                            (game->sandbox && is_large(&session->level));
        view->tally = same_level ? old->tally : (Tally){0};
    }
}

// They come before the game's history, so that they cannot be undone.
static void repeat_preferences(Play *play) {
    Seat *seat = play_seat(play);
    for (int index = 0; index < MAX_LASTING && play->lasting[index].action; index++) {
        if (match_command(&seat->match, play->lasting[index]))
            continue;
        play->round.assisted |= game_action(play_game(play), play->lasting[index].action)->assists;
        timeline_close(&seat->timeline);
        timeline_open(&seat->timeline, &seat->match.world);
    }
}

static bool start(Play *play, const Setup *setup, Problems *problems) {
    Session *session = &play->session;
    View old_view = play_seat(play)->view;
    Level old_level = session->level;
    if (!session_start(session, setup, problems))
        return false;
    bool same_level = old_level.game == play_game(play) && !strcmp(old_level.id, session->level.id);
    carry_view_over(play, &old_view, same_level);
    if (!same_level)
        memset(play->lasting, 0, sizeof play->lasting);

    if (!session->setup.autopilot)
        session->ticker.speed = min_int(0, session->ticker.speed);
    xray_player_close(&play->xray);
    play->round = (Round){0};
    repeat_preferences(play);
    play->chart = (Chart){0};
    play->notice.text[0] = '\0';
    play->screen.changed = true;
    return true;
}

bool play_start(Play *play, const Setup *setup) {
    Problems problems;
    if (start(play, setup, &problems))
        return true;
    char error[sizeof play->notice.text];
    problems_summarise(&problems, level_source_name(&setup->source), error, sizeof error);
    play_notify(play, INK_RED, "%s", error);
    return false;
}

// Settings such as a size or a goal were meant for one level; a choice such as difficulty is not.
static void keep_only_choices(LevelSource *source) {
    int kept = 0;
    for (int index = 0; index < source->override_count; index++)
        for (const Setting *setting = source->game->settings; setting->key; setting++)
            if (setting->in_launcher && strcmp(setting->key, source->overrides[index].key) == 0)
                source->overrides[kept++] = source->overrides[index];
    source->override_count = kept;
}

static int index_in_library(const Play *play) {
    const LevelSource *source = &play->session.setup.source;
    const Library *library = &play->app->library;
    int index = library_index(library, source->game, play->session.level.id);
    return index < 0 && source->name ? library_index(library, source->game, source->name) : index;
}

void play_start_next(Play *play, bool next_level) {
    Setup setup = play->session.setup;
    setup.seed = (setup.seed + 1) & INT64_MAX;
    setup.paused = false;
    if (!next_level || level_source_is_random(&setup.source)) {
        play_start(play, &setup);
        return;
    }
    keep_only_choices(&setup.source);
    setup.source.text = NULL;
    // A broken level is passed over; "random", which comes last, always loads.
    int index = index_in_library(play);
    do
        setup.source.name = library_level(&play->app->library, setup.source.game, ++index);
    while (setup.source.name && !play_start(play, &setup));
}

static void record_result(Play *play) {
    const Moment *now = play_seat(play)->match.world.now;
    Progress *progress = &play->app->progress;
    Round *round = &play->round;
    char key[PATH_MAX];
    Record record = app_record_for(&play->session, round->assisted, key);
    record.won = now->outcome == OUTCOME_WON;
    record.score = now->score;
    const Record *best = progress_find(progress, record.game, record.level, record.assisted);
    round->had_best = best != NULL;
    round->best = best ? *best : record;
    progress_record(progress, record);
    if (progress->trouble[0])
        play_notify(play, INK_RED, "%s", progress->trouble);
}

static void notice_the_end(Play *play) {
    Round *round = &play->round;
    bool finished = session_is_finished(&play->session);
    if (finished == (round->ended_at != 0))
        return;
    round->ended_at = finished ? clock_now() : 0;
    round->card_open = finished && !play_is_race(play) && !play_game(play)->sandbox;
    play->screen.changed = true;
    if (!round->card_open)
        return;
    Outcome outcome = play_seat(play)->match.world.now->outcome;
    Tally *tally = &play_seat(play)->view.tally;
    if (!round->counted)
        (*(outcome == OUTCOME_WON    ? &tally->won
           : outcome == OUTCOME_DRAW ? &tally->drawn
                                     : &tally->lost))++;
    round->counted = true;
    if (play->app->mode != APP_DEMO)
        record_result(play);
}

static bool is_held(const Play *play) {
    return play->session.setup.paused || play->help.open || play->save.open || play->xray.open;
}

static bool shows_plan(Play *play) {
    const View *view = &play_seat(play)->view;
    return play->session.setup.autopilot || view->hint ||
           view->layers & play_game(play)->plan_layers;
}

static void run_clock(Play *play) {
    Session *session = &play->session;
    bool by_reflex = play_game(play)->pace == PACE_REFLEX && !session->setup.autopilot;
    if (is_held(play) || !session_wants_ticks(session)) {
        ticker_stop(&session->ticker);
        play->needs_time_to_react = is_held(play);
        return;
    }
    if (session->ticker.due == NEVER && by_reflex && play->needs_time_to_react) {
        play_notify(play, INK_GOLD | STYLE_BOLD, "Get ready: steer now, or wait a second.");
        play->notice.until = clock_now() + REACTION_TIME;
        ticker_start(&session->ticker, REACTION_TIME);
    }
    ticker_start(&session->ticker, by_reflex ? 0 : ticker_interval(&session->ticker));
    if (clock_now() >= session->ticker.due)
        play->needs_time_to_react = false;
    session_run_ticks(session);
}

// When an autopilot's game has ended, starts the next in due course. Returns when that will be.
static Microseconds move_on(Play *play) {
    const Setup *setup = &play->session.setup;
    if (is_held(play) || !setup->autopilot || play_is_race(play) ||
        play_has_something_to_lose(play))
        return NEVER;
    Microseconds due = play->round.ended_at ? play->round.ended_at + RESULT_TIME : NEVER;
    if (play->app->mode == APP_DEMO) {
        Setup next;
        Layers layers = play_seat(play)->view.layers;
        DemoCue cue = demo_direct(&play->demo, &play->session, &due, &layers, &next);
        if (cue == DEMO_NEXT_GAME)
            play_start(play, &next);
        else if (!play->layers_chosen)
            play_set_layers(play, layers);
    } else if (clock_now() >= due) {
        bool won = play_seat(play)->match.world.now->outcome == OUTCOME_WON;
        LevelSource general = setup->source;
        keep_only_choices(&general);
        bool is_as_offered =
            index_in_library(play) >= 0 && general.override_count == setup->source.override_count;
        play_start_next(play, won && is_as_offered);
        play->round.ended_at = play->round.ended_at ? clock_now() : 0; // if refused, try later
    }
    return due;
}

static Microseconds sooner(Microseconds a, Microseconds b) {
    return a < b ? a : b;
}

static Microseconds work(void *self) {
    Play *play = self;
    Session *session = &play->session;
    Order order = play->order;
    play->order = (Order){0};
    play_carry_out(play, order);
    if (play->screen.closed || play->order.kind != ORDER_NONE)
        return 0;

    play->round.assisted |= shows_plan(play) && !play->round.ended_at;
    run_clock(play);
    if (play_is_race(play))
        chart_record(&play->chart, session);
    notice_the_end(play);
    Microseconds due = move_on(play);
    bool wants_thought = shows_plan(play) || play_game(play)->sandbox ||
                         match_is_rivals_turn(&play_seat(play)->match);
    if (wants_thought && play->order.kind <= ORDER_XRAY)
        session_think(session);
    if (play->order.kind != ORDER_NONE)
        return 0;
    if (play->xray.open)
        return xray_player_run(&play->xray, &play->screen.changed);
    return sooner(due, session_wants_ticks(session) ? session->ticker.due : NEVER);
}

bool play_run(App *app, Setup *setup, Problems *problems) {
    Arena arena = {0};
    Play *play = ARENA_NEW(&arena, Play);
    play->app = app;
    play->screen = (Screen){play, play_draw, play_take, work};
    play->session.screen = &play->screen;
    if (app->mode == APP_DEMO)
        demo_open(&play->demo, setup);

    bool started = start(play, setup, problems);
    if (started) {
        screen_run(&play->screen, app->terminal);
        *setup = play->session.setup;
    }
    xray_player_close(&play->xray);
    session_close(&play->session);
    arena_free(&arena);
    return started;
}
