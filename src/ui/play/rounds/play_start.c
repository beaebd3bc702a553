#include "ui/play/rounds/play_start.h"

#include <string.h>

#include "ui/play/result/stakes.h"
#include "ui/play/saving/play_file.h"
#include "ui/play/saving/saving.h"

enum { MOST_PLANNED = 1024 };

typedef struct {
    Command commands[MOST_PLANNED];
    int count;
} Plan;

static bool is_large(const Level *level) {
    return level->size.width > 100 || level->size.height > 60;
}

static void carry_view_over(Play *play, const View *old, bool same_level) {
    Session *session = &play->session;
    const Game *game = play_game(play);
    for (int index = 0; index < session->contestant_count; index++) {
        View *view = &session->contestants[index].view;
        view->layers =
            play->layers_chosen ? old->layers : play_usual_layers(game, session->setup.autopilot);
        view->zoomed_out = same_level ? old->zoomed_out
                                      : play_is_race(play) || play->app->mode == APP_DEMO ||
                                            (game->sandbox && is_large(&session->level));
        view_follow_autopilot(view, game, session->setup.autopilot);
        view->tally = same_level ? old->tally : (Tally){0};
    }
}

// They come before the game's history, so that they cannot be undone.
static void repeat_preferences(Play *play) {
    Contestant *contestant = play_contestant(play);
    for (int index = 0; index < MAX_LASTING && play->lasting[index].action; index++) {
        if (match_command(&contestant->match, play->lasting[index]))
            continue;
        play->round.assisted |= game_action(play_game(play), play->lasting[index].action)->assists;
        timeline_begin_here(&contestant->timeline);
    }
}

// Layers left on from another game must not cost this one its medals.
static void put_plan_away(Play *play) {
    Layers layers = play_contestant(play)->view.layers, telling = play_game(play)->plan_layers;
    if (play->session.setup.autopilot || !stakes_are_open(play) || !(layers & telling))
        return;
    play_set_layers(play, layers & ~telling);
    play_notify(play, INK_DIM, "The layers that show the plan are off, so that this game counts.");
}

// It may load the level again, so it is worked out once a game.
static void name_score(Play *play) {
    app_record_of(&play->session.setup, play->session.level.id, play->score_key);
}

static bool try_to_start(Play *play, const Setup *setup, Problems *problems) {
    Session *session = &play->session;
    View old_view = play_contestant(play)->view;
    Level old_level = session->level;
    if (session->contestant_count > 0 && session->setup.record_path)
        saving_catch_up(play);
    if (!session_start(session, setup, problems))
        return false;
    bool same_level = old_level.game == play_game(play) && !strcmp(old_level.id, session->level.id);
    carry_view_over(play, &old_view, same_level);
    if (!same_level)
        memset(play->lasting, 0, sizeof play->lasting);

    if (!session->setup.autopilot)
        session->ticker.speed = min_int(0, session->ticker.speed);
    xray_player_close(&play->xray);
    mode_close(&play->modes, MODE_XRAY);
    mode_close(&play->modes, MODE_RESULT);
    play->round = (Round){.is_borrowed = play_file_lends_level(&session->setup)};
    name_score(play);
    play->pointer = (Pointer){0};
    repeat_preferences(play);
    play->learning.is_kept = play_is_scored(play);
    learning_begin(&play->learning, &play_contestant(play)->match);
    play->chart = (Chart){0};
    play->notice.text[0] = '\0';
    put_plan_away(play);
    // A plan is laid before the clock starts.
    session->setup.paused |=
        play_game(play)->keep_plan && !session->setup.autopilot && session_wants_ticks(session);
    play->screen.changed = true;
    return true;
}

static bool start_from_file(Play *play, const Setup *setup, Problems *problems) {
    Setup opened = play_file_setup(setup);
    if (!try_to_start(play, &opened, problems))
        return false;
    play->session.setup.paused = setup->paused;
    bool has_opened = play_file_open(play, problems);
    name_score(play); // a saved game goes back to the level that it came from
    return has_opened;
}

bool play_start_first(Play *play, const Setup *setup, Problems *problems) {
    const GameFile *file = setup->opening.file;
    if (file ? !start_from_file(play, setup, problems) : !try_to_start(play, setup, problems))
        return false;
    play->layers_chosen = setup->opening.has_layers;
    if (play->layers_chosen)
        play_set_layers(play, setup->opening.layers);
    if (setup->opening.agent > 0)
        view_inspect(&play_contestant(play)->view, play_game(play), setup->opening.agent);
    if (setup->opening.notice)
        play_notify(play, INK_GOLD, "%s", setup->opening.notice);
    if (file)
        return true;
    play->round.seek =
        setup->opening.at_difference ? (Seek){INT64_MAX, true} : (Seek){setup->opening.tick};
    play->round.assisted |= setup->opening.tick > 0;
    return true;
}

bool play_start(Play *play, const Setup *setup) {
    Problems problems;
    if (try_to_start(play, setup, &problems))
        return true;
    char error[sizeof play->notice.text];
    problems_summarise(&problems, level_source_name(&setup->source), error, sizeof error);
    play_notify(play, INK_RED, "%s", error);
    return false;
}

// Before the first tick, starting again can only mean doing without it.
static void find_plan(const Play *play, Plan *plan) {
    const World *world = &play_match(play)->world;
    bool has_plans =
        world->game->keep_plan && !play->session.setup.autopilot && world->now->tick > 0;
    plan->count = has_plans ? world->game->keep_plan(world, plan->commands, MOST_PLANNED) : 0;
}

bool play_restart_keeps_plan(const Play *play) {
    Plan plan;
    find_plan(play, &plan);
    return plan.count > 0;
}

// A plan is no more the player's own for being given twice. The level may have been edited since,
// so some of it may be refused.
static void give_plan_again(Play *play, const Plan *plan, const Round *before) {
    Round *round = &play->round;
    int given = 0;
    for (int index = 0; index < plan->count; index++)
        given += !match_command(&play_contestant(play)->match, plan->commands[index]);
    if (given == 0)
        return;
    round->has_acted = round->pressed_a_key = true;
    round->is_borrowed |= before->is_borrowed;
    play_notify(play, INK_GOLD, "%s plan is kept%s. R starts afresh.",
                given < plan->count ? "Part of your" : "Your",
                before->assisted ? ", and is still assisted" : "");
}

// An answer cannot be unseen, so there is no call to put the layers away either.
static void stay_assisted(Play *play, Layers layers) {
    play->round.assisted = true;
    play_set_layers(play, layers);
    if (play_is_scored(play) && !play->session.setup.autopilot)
        play_notify(play, INK_GOLD, "You have had help with this puzzle, so it is still assisted.");
}

// A generated level, or one with a plan, must stay the same. Any other gets new dice, unless the
// user chose the seed.
void play_restart(Play *play, bool keeps_plan) {
    Plan plan = {0};
    if (keeps_plan)
        find_plan(play, &plan);
    Round before = play->round;
    Setup setup = play->session.setup;
    setup.paused = false;
    if (!setup.seed_is_fixed && plan.count == 0 && !level_source_is_random(&setup.source) &&
        !level_source_is_random(&setup.rival_source))
        setup.seed = (setup.seed + 1) & INT64_MAX;
    Layers layers = play_contestant(play)->view.layers;
    if (!play_start(play, &setup))
        return;
    if (before.assisted && play_is_puzzle(play))
        stay_assisted(play, layers);
    give_plan_again(play, &plan, &before);
}
