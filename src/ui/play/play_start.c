#include "ui/play/play_start.h"

#include <string.h>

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
        timeline_close(&contestant->timeline);
        timeline_open(&contestant->timeline, &contestant->match.world);
    }
}

static bool try_to_start(Play *play, const Setup *setup, Problems *problems) {
    Session *session = &play->session;
    View old_view = play_contestant(play)->view;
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
    mode_close(&play->modes, MODE_XRAY);
    mode_close(&play->modes, MODE_RESULT);
    play->round = (Round){0};
    play->pointer = (Pointer){0};
    repeat_preferences(play);
    play->chart = (Chart){0};
    play->notice.text[0] = '\0';
    play->screen.changed = true;
    return true;
}

bool play_start_first(Play *play, const Setup *setup, Problems *problems) {
    if (!try_to_start(play, setup, problems))
        return false;
    play->layers_chosen = setup->opening.has_layers;
    if (play->layers_chosen)
        play_set_layers(play, setup->opening.layers);
    if (setup->opening.agent > 0)
        view_inspect(&play_contestant(play)->view, play_game(play), setup->opening.agent);
    if (setup->opening.notice)
        play_notify(play, INK_GOLD, "%s", setup->opening.notice);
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
