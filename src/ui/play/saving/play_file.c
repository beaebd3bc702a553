#include "ui/play/saving/play_file.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "engine/catalog.h"
#include "engine/record/game_replay.h"
#include "engine/run/run_line.h"

// A name that finds the level again from any folder; NULL for an empty board.
static const char *name_origin(const Session *session, char origin[PATH_MAX]) {
    const LevelSource *source = &session->setup.source;
    if (!source->name)
        return catalog_find_level(source->game, session->level.id) ? session->level.id : NULL;
    return level_source_is_file(source) && realpath(source->name, origin) ? origin : source->name;
}

GameNotes play_file_notes(const Play *play, char origin[PATH_MAX]) {
    const Setup *setup = &play->session.setup;
    const Contestant *contestant = &play->session.contestants[0];
    GameNotes notes = {.origin = setup->source,
                       .assisted = play->round.assisted,
                       .took_back = play->round.took_back,
                       .unscored =
                           setup->is_unscored || play->round.is_borrowed || contestant->match.guest,
                       .has_view = true,
                       .layers = contestant->view.layers,
                       .agent = contestant->view.agent + 1};
    notes.origin.name = name_origin(&play->session, origin);
    if (play_is_run(play)) {
        Run run = setup->run;
        run.is_assisted |= play->round.assisted;
        notes.run = run_line_print(&run);
    }
    return notes;
}

Setup play_file_setup(const Setup *setup) {
    const GameFile *file = setup->opening.file;
    Setup opened = *setup;
    opened.source = file->source;
    opened.seed = file->seed;
    opened.brains[0] = setup->brains[0] ? setup->brains[0] : file->autopilot;
    opened.brains[1] = NULL;
    opened.autopilot = opened.has_rival_source = false;
    return opened;
}

// A file's level may call itself anything, so no game on it is scored but the player's own.
bool play_file_lends_level(const Setup *setup) {
    const GameFile *file = setup->opening.file;
    return file && setup->source.text == file->source.text &&
           (!setup->opening.resumes || file->notes.unscored);
}

static bool can_be_loaded_again(const LevelSource *origin) {
    struct stat status;
    return !level_source_is_file(origin) ||
           (stat(origin->name, &status) == 0 && S_ISREG(status.st_mode));
}

// The level in play is the file's. Its origin names its score, and is what a restart loads.
static void restore_origin(Session *session, const GameFile *file) {
    LevelSource origin = file->notes.origin;
    Level *level = &session->level;
    origin.game = level->game;
    if (!can_be_loaded_again(&origin))
        origin = (LevelSource){level->game, origin.name, file->source.text};
    session->setup.source = origin;
    if (origin.name)
        text_printable(level->id, sizeof level->id, origin.name);
    else
        snprintf(level->id, sizeof level->id, "%dx%d", level->size.width, level->size.height);
}

static void restore_preferences(Play *play) {
    const Timeline *timeline = &play_contestant(play)->timeline;
    Event event;
    for (Bookmark at = timeline->journal.start;
         at.position < timeline->present && journal_read(&timeline->journal, &at, &event);)
        if (event.author == BY_PLAYER && !event_is_tick(event) &&
            game_action(play_game(play), event.command.action)->lasting)
            play_remember_lasting(play, event.command);
}

// A file never starts a bot, so the level's own opponent takes its seat.
static void tell_of_stand_in(Play *play, const GameFile *file, const char *more) {
    const World *world = &play_match(play)->world;
    if (!file->notes.against_bot || !world->game->seating)
        return;
    const Brain *opponent = world->game->seating(world).brains[1];
    play_notify(play, INK_GOLD, "A file cannot start the bot, so %s plays in its place.%s",
                opponent ? opponent->name : "a person", more);
}

static void resume(Play *play, const GameFile *file) {
    Setup *setup = &play->session.setup;
    const GameNotes *notes = &file->notes;
    Round *round = &play->round;
    if (notes->run.text[0])
        run_line_parse(&setup->run, play_game(play), notes->run.text, (Place){0}, NULL);
    round->has_acted = round->pressed_a_key = setup->paused = true;
    round->assisted = notes->assisted || setup->run.is_assisted;
    round->took_back = notes->took_back;
    setup->seed_is_fixed = true; // so that the day's game is still known by its seed
    restore_preferences(play);
    if (!round->is_borrowed && !play_is_run(play))
        restore_origin(&play->session, file);
    if (!round->is_borrowed)
        setup->opening.file = NULL;
    tell_of_stand_in(play, file, "");
}

// A game that is over opens at its start, since the end is the least of it.
static void start_playback(Play *play) {
    Session *session = &play->session;
    const Opening *opening = &session->setup.opening;
    const Match *match = &play_contestant(play)->match;
    playback_open(&session->playback, match);
    play->round.pressed_a_key = true;
    play->round.assisted = opening->file->notes.assisted;
    play->round.took_back = opening->file->notes.took_back;
    if (opening->has_tick)
        session_jump(session, opening->tick);
    else if (play->app->terminal && world_is_over(&match->world))
        session_jump(session, 0);
    session->setup.paused |= opening->has_tick || session_tick_count(session) > 0;
}

static void restore_view(Play *play, const GameNotes *notes) {
    const Game *game = play_game(play);
    View *view = &play_contestant(play)->view;
    bool autopilot = session_shows_autopilot(&play->session);
    view->layers = notes->has_view ? notes->layers : play_usual_layers(game, autopilot);
    view_follow_autopilot(view, game, autopilot);
    if (notes->has_view)
        view_inspect(view, game, notes->agent);
}

bool play_file_open(Play *play, Problems *problems) {
    const Opening *opening = &play->session.setup.opening;
    const GameFile *file = opening->file;
    if (!game_replay(file, &play_contestant(play)->match, problems))
        return false;
    if (opening->resumes)
        resume(play, file);
    else
        start_playback(play);
    restore_view(play, &file->notes);
    session_follow_pace(&play->session);
    return true;
}

void play_file_take_over(Play *play) {
    Session *session = &play->session;
    Contestant *contestant = play_contestant(play);
    session->playback = (Playback){0};
    session->ticker.speed = 0;
    session->setup.paused = true;
    match_interrupt(&contestant->match);
    view_follow_autopilot(&contestant->view, play_game(play), false);
    if (!play->layers_chosen)
        play_set_layers(play, play_usual_layers(play_game(play), false));
    play_notify(play, INK_GOLD, "You have the controls. A game from a file earns no score.");
    tell_of_stand_in(play, session->setup.opening.file, " No score.");
}
