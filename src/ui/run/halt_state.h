// What the halt's keys and its picture share.
#ifndef UI_RUN_HALT_STATE_H
#define UI_RUN_HALT_STATE_H

#include "engine/run/run_stage.h"
#include "ui/app.h"

enum { MOST_WARES = 9, HALT_GO_ON = 'n' };

// What the last key tried to buy. Zeroed, nothing.
typedef struct {
    const Ware *ware;
    const char *refusal; // NULL if it was bought
} Sale;

// Optional: told of each purchase, and of each that is taken back.
typedef struct {
    void (*note_sale)(void *context);
    void *context;
} Till;

typedef struct {
    App *app;
    Screen screen;
    Run *run;
    Kit kit_on_arrival;
    Till till;
    char verdict[256];
    int64_t stage_score;

    int ware_count;
    int row; // a ware; or after the last of them, going on
    Sale sale;
    Microseconds deaf_until;
    bool wants_to_go, has_gone;

    StageMaker maker;
    Rehearsal next;       // the next stage as it will open, once `on_show` is its match
    const Match *on_show; // that, or the stage that ended the run; may be NULL
    View view;
} Halt;

#endif
