// The play screen, for one game, a race or the demo. play.c keeps time, play_rounds.c starts and
// ends games, play_keys.c reads keys, play_orders.c acts on them, and play_picture.c draws.
#ifndef UI_PLAY_H
#define UI_PLAY_H

#include "ui/app.h"
#include "ui/chart.h"
#include "ui/demo.h"
#include "ui/help.h"
#include "ui/save_prompt.h"
#include "ui/xray_player.h"

// What a key asks of the world. Keys can come in mid-search, so it waits for the search to stop.
typedef enum {
    ORDER_NONE,
    // These let a search finish, since they need its answer.
    ORDER_FORWARD,
    ORDER_HINT,
    ORDER_XRAY,
    // These cancel it.
    ORDER_INPUT,
    ORDER_AUTOPILOT,
    ORDER_NEXT_BRAIN,
    ORDER_BACK,
    ORDER_UNDO,
    ORDER_RESTART,
    ORDER_NEXT_LEVEL,
    ORDER_LEAVE,
} OrderKind;

typedef struct {
    OrderKind kind;
    int count;       // of ticks, or of times that an input is given
    Input input;     // of ORDER_INPUT
    Command command; // what it meant the first time
} Order;

// A line that stands in for the legend for a while.
typedef struct {
    char text[400];
    Style style;
    Microseconds until;
} Notice;

// What belongs to one game, and starts afresh with the next.
typedef struct {
    bool pressed_a_key, has_acted, assisted;
    bool counted; // in the tally
    bool card_open;
    Microseconds ended_at; // 0 while it goes on
    bool had_best;         // before this game ended
    Record best;
} Round;

enum { MAX_LASTING = 8 };

typedef struct {
    App *app;
    Screen screen;
    Session session;
    Round round;
    Order order;
    Notice notice;
    Key to_confirm;
    bool layers_chosen; // by the player, so that Tab leaves them alone
    bool needs_time_to_react;
    Command lasting[MAX_LASTING];

    Help help;
    XrayPlayer xray;
    SavePrompt save;
    Chart chart;
    Demo demo;

    // From the last drawing.
    Board board;
    int agents;
} Play;

// Returns when the player leaves, with `setup` as it then stands. False if the level is refused.
bool play_run(App *app, Setup *setup, Problems *problems);

// Starts a game. If its level is refused, the present one goes on, and `play_start` says why.
bool play_try_to_start(Play *play, const Setup *setup, Problems *problems);
bool play_start(Play *play, const Setup *setup);
void play_start_next(Play *play, bool next_level);
void play_start_autopilots_next(Play *play);
// Opens or closes the result card as the game ends or is rewound, and records the score.
void play_notice_the_end(Play *play);

void play_set_layers(Play *play, Layers layers);
PRINTF_LIKE(3) void play_notify(Play *play, Style style, const char *format, ...);

Leftover play_take(void *self, Press press);
void play_carry_out(Play *play, Order order);
void play_draw(void *self, Canvas *canvas);

static inline Seat *play_seat(Play *play) {
    return &play->session.seats[0];
}

static inline const Game *play_game(const Play *play) {
    return play->session.level.game;
}

static inline bool play_is_race(const Play *play) {
    return play->session.seat_count > 1;
}

// A person's game in progress, or a sandbox with changes that have not been saved.
static inline bool play_has_something_to_lose(const Play *play) {
    bool in_progress = !play->round.ended_at && !play->session.setup.autopilot;
    return play->round.has_acted && (in_progress || play_game(play)->sandbox);
}

static inline Layers play_usual_layers(const Game *game, bool autopilot) {
    Layers watching = LAYER_BIT(LAYER_PATHS) | LAYER_BIT(LAYER_THOUGHTS);
    return autopilot ? game->play_layers | watching : game->play_layers;
}

#endif
