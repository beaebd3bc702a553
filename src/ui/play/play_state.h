// What the parts of the play screen share.
#ifndef UI_PLAY_PLAY_STATE_H
#define UI_PLAY_PLAY_STATE_H

#include "engine/lore.h"
#include "engine/medals.h"
#include "ui/animation.h"
#include "ui/app.h"
#include "ui/help.h"
#include "ui/play/controls/xray_player.h"
#include "ui/play/demo.h"
#include "ui/play/mode.h"
#include "ui/play/race/chart.h"
#include "ui/play/result/par_queue.h"
#include "ui/play/result/reckoning.h"
#include "ui/play/saving/background_write.h"
#include "ui/play/saving/save_prompt.h"
#include "ui/play/saving/saves.h"

// What a key asks of the world. Keys can come in mid-search, so it waits for the search to stop.
typedef enum {
    ORDER_NONE,
    ORDER_FORWARD,
    ORDER_HINT,
    ORDER_XRAY,
    ORDER_INPUT,
    ORDER_DRAG,
    ORDER_AUTOPILOT,
    ORDER_NEXT_BRAIN,
    ORDER_BACK,
    ORDER_UNDO,
    ORDER_RESTART,
    ORDER_CLEAN_START, // a restart that keeps no plan
    ORDER_FIRST_DIFFERENCE,
    ORDER_NEXT_LEVEL,
    ORDER_GO_ON, // from the result card
    ORDER_JUMP,
    ORDER_TAKE_OVER,
    ORDER_SAVE, // under the name in the prompt
    ORDER_LEAVE,
} OrderKind;

// What MODE_CONFIRM is asking.
typedef enum { QUESTION_NONE, QUESTION_PLAIN, QUESTION_REPLACE, QUESTION_LEAVE_UNSAVED } Question;

typedef struct {
    OrderKind kind;
    int count;         // of ticks, or of times that an input is given
    Input input;       // of ORDER_INPUT; or the key of ORDER_LEAVE
    Command command;   // what it meant the first time
    Point from, to;    // of ORDER_DRAG
    bool from_is_done; // by the stroke before
    int64_t tick;      // of ORDER_JUMP
    Question answers;  // with a yes
} Order;

// A line that stands in for the legend for a while.
typedef struct {
    char text[400];
    Style style;
    Microseconds until;
} Notice;

// Where the autopilots are hurrying to, unseen. Zeroed, nowhere.
typedef struct {
    int64_t tick;
    bool stops_at_difference; // between the games of a race
} Seek;

// Tells whether a game has changed since it was written. Zeroed, it matches none.
typedef struct {
    uint64_t revision;
    int standing[6]; // its marks, and where it or its run has got to
} SaveStamp;

typedef struct {
    SaveSlot slot;
    BackgroundWrite to_slot, to_record, to_best;
    Microseconds next_write;
    bool has_recorded, is_abandoned;
    char record_path[PATH_MAX]; // that of --record, unless another copy has it
    int backup;                 // the number of the one that --record made, or 0
    Text warning;               // the last that was given
} Saving;

// What belongs to one game, and starts afresh with the next.
typedef struct {
    bool pressed_a_key, has_acted;
    bool assisted;    // by the autopilot or its plan: no medals, and a best of its own
    bool took_back;   // by undo or rewind: no medal for par
    bool is_borrowed; // from a file, so it is not the player's own: no score at all
    Seek seek;
    Microseconds ended_at; // 0 while it goes on
    bool is_counted;       // in the tally
    Reckoning reckoning;
    SaveStamp saved;
} Round;

// The mouse on the board.
typedef struct {
    bool on_board;
    Point cell, tile; // where it was last seen
    bool draws;       // its left button went down on the board, and is still held
    Command withheld; // what that press will do if it turns out to be a click, and not a drag
    bool scrubs;      // it went down on a replay's timeline
} Pointer;

enum { MAX_LASTING = 8 };

typedef struct {
    App *app;
    Screen screen;
    Session session;
    Round round;
    char score_key[PATH_MAX]; // the level and its settings, as the score file names them
    ModeStack modes;
    Order order;
    Pointer pointer;
    Notice notice;
    bool layers_chosen; // by the player, so that Tab leaves them alone
    bool needs_time_to_react;
    Command lasting[MAX_LASTING];

    Saving saving;

    Question question; // in MODE_CONFIRM
    Key to_confirm;    // the key that answers yes
    Key confirmed;     // what that was when the latest press came; otherwise 0
    Help help;
    XrayPlayer xray;
    SavePrompt save;
    ParQueue pars;
    Learning learning;
    Chart chart;
    Demo demo;
    Animation animation;

    // From the last drawing.
    Board board;
    int agents;
    Rect track; // of a replay's timeline
} Play;

void play_set_layers(Play *play, Layers layers);
// As the key would leave them.
Layers play_layers_after(Layers layers, Key key);
PRINTF_LIKE(3) void play_notify(Play *play, Style style, const char *format, ...);
// Notes a preference, to be given again when the level restarts.
void play_remember_lasting(Play *play, Command command);
// Holds the game, and opens MODE_CONFIRM.
void play_ask(Play *play, Key yes, Question question, const char *text);

// How much of the interval between ticks goes on moving from tile to tile.
Microseconds play_movement_time(const Play *play, Microseconds interval);
// False of the orders that need the search's answer, and so let it finish.
bool play_order_cancels_search(OrderKind kind);

static inline Mode play_mode(const Play *play) {
    return mode_on_top(&play->modes);
}

static inline Contestant *play_contestant(Play *play) {
    return &play->session.contestants[0];
}

static inline const Match *play_match(const Play *play) {
    return &play->session.contestants[0].match;
}

static inline const Game *play_game(const Play *play) {
    return play->session.level.game;
}

static inline bool play_is_race(const Play *play) {
    return play->session.contestant_count > 1;
}

static inline bool play_is_replay(const Play *play) {
    return play->session.playback.is_on;
}

static inline bool play_is_run(const Play *play) {
    return play->session.setup.run.game != NULL;
}

static inline bool play_is_between_people(const Play *play) {
    const Match *match = play_match(play);
    const Game *game = play_game(play);
    return game->seating && !game->seating(&match->world).brains[1] && !match->guest &&
           !play->session.setup.autopilot;
}

// Two people stay on their level whoever wins, so that the tally goes on.
static inline bool play_has_earned_next(const Play *play) {
    const Match *match = play_match(play);
    return (match_outcome(match) == OUTCOME_WON || feat_of(&match->world).is_cleared) &&
           !play_is_between_people(play);
}

// Whether its result is kept, with or without help. A guest may be told to lose.
static inline bool play_is_scored(const Play *play) {
    return play->app->terminal && play->app->mode != APP_DEMO && !play_is_race(play) &&
           !play_game(play)->sandbox && !play->session.setup.is_unscored &&
           !play->round.is_borrowed && !play_match(play)->guest;
}

static inline bool play_is_puzzle(const Play *play) {
    const Game *game = play_game(play);
    return game->keep_plan || (game->is_puzzle && game->is_puzzle(&play->session.level));
}

// Whether starting again would lose any of the player's work.
static inline bool play_has_begun(const Play *play) {
    return play->round.has_acted || play->session.setup.run.stage > 1 ||
           play->session.setup.run.phase == RUN_BETWEEN;
}

// A person's game in progress, or a sandbox with changes that have not been saved.
static inline bool play_has_something_to_lose(const Play *play) {
    bool in_progress = !match_is_over(play_match(play));
    return play->round.has_acted && (in_progress || play_game(play)->sandbox);
}

// A forfeit stays on show, since its cause is there to be read, and a recorded game stays in its
// file.
static inline bool play_moves_on_by_itself(const Play *play) {
    return play->app->terminal && play->session.setup.autopilot && !play_is_race(play) &&
           !play->session.setup.record_path && !play_is_run(play) &&
           !play_has_something_to_lose(play) && !match_forfeiter(play_match(play));
}

static inline Layers play_usual_layers(const Game *game, bool autopilot) {
    Layers watching = game->watch_layers | LAYER_BIT(LAYER_PATHS) | LAYER_BIT(LAYER_THOUGHTS);
    return autopilot ? game->play_layers | watching : game->play_layers;
}

#endif
