#include "ui/run/halt.h"

#include "engine/picture/stage.h"
#include "ui/run/halt_picture.h"

// The key that closed the result card may come twice, and must not skip the shop.
#define DEAF_TIME (250 * MILLISECOND)

static const Ware *wares_of(const Halt *halt) {
    return halt->run->game->run->wares;
}

static void buy(Halt *halt, int ware) {
    const Ware *wanted = &wares_of(halt)[ware];
    halt->sale = (Sale){wanted, run_refuse_ware(halt->run, wanted)};
    if (!halt->sale.refusal)
        run_buy(halt->run, wanted);
}

static void take_key(Halt *halt, Press press) {
    Key key = press.key;
    bool is_on_ware = halt->row < halt->ware_count;
    if (key == PRESS_ENTER && !is_on_ware && clock_now() < halt->deaf_until)
        return;
    halt->sale = (Sale){0};
    halt->wants_to_go = key == HALT_GO_ON || (key == PRESS_ENTER && !is_on_ware);
    if (key == 'q' || key == PRESS_ESCAPE)
        halt->screen.closed = true;
    else if (key == PRESS_ARROW && (press.direction == NORTH || press.direction == SOUTH))
        halt->row = wrap_int(halt->row + (press.direction == SOUTH ? 1 : -1), halt->ware_count + 1);
    else if (key >= '1' && key < '1' + halt->ware_count)
        buy(halt, key - '1');
    else if (key == PRESS_ENTER && is_on_ware)
        buy(halt, halt->row);
    else if (key == 'u' || key == PRESS_BACKSPACE)
        halt->run->kit = halt->kit_on_arrival;
}

static Leftover take(void *self, Press press) {
    Halt *halt = self;
    const Cell *pointed = canvas_cell(&halt->screen.canvas, press.cell);
    if (press.kind == PRESSED_KEY) {
        int purse = halt->run->kit.purse;
        take_key(halt, press);
        if (halt->run->kit.purse != purse && halt->till.note_sale)
            halt->till.note_sale(halt->till.context);
    } else if (press.kind == PRESSED_HOVER && pointed) {
        int row = pointed->key == HALT_GO_ON ? halt->ware_count : pointed->key - '1';
        if (row >= 0 && row <= halt->ware_count && row != halt->row) {
            halt->row = row;
            halt->sale = (Sale){0};
            halt->screen.changed = true;
        }
    }
    return halt->screen.closed ? LEFT_URGENT : LEFT_NOTHING;
}

static void show(Halt *halt, const Match *match) {
    halt->on_show = match;
    view_open(&halt->view, &match->world);
    halt->view.layers = 0;
    halt->view.zoomed_out = true;
    halt->screen.changed = true;
}

static void show_next(Halt *halt) {
    Arena arena = {0};
    LevelSource source = stage_maker_source(&halt->maker, &halt->run->kit, &arena);
    if (rehearsal_open(&halt->next, &source, halt->run->seed, ARENA_NEW(&arena, Problems)))
        show(halt, &halt->next.match);
    arena_free(&arena);
}

static Microseconds work(void *self) {
    Halt *halt = self;
    Screen *screen = &halt->screen;
    bool is_over = halt->run->phase == RUN_OVER;
    if (screen->closed)
        return NEVER;
    if (!is_over && !stage_maker_work(&halt->maker, (Patience){screen_keep_going, screen}))
        return 0;
    bool is_ready = halt->maker.state == STAGE_READY;
    if (is_ready && !halt->on_show)
        show_next(halt);
    screen->changed |= halt->maker.state == STAGE_IMPOSSIBLE;
    halt->has_gone = halt->wants_to_go && (is_over || is_ready);
    screen->closed |= halt->has_gone;
    return NEVER;
}

static void open_shop(Halt *halt) {
    const Ware *wares = wares_of(halt);
    while (wares && wares[halt->ware_count].name && halt->ware_count < MOST_WARES)
        halt->ware_count++;
    halt->row = halt->ware_count; // so that Enter spends nothing unasked
    halt->deaf_until = wares ? clock_now() + DEAF_TIME : 0;
}

static void set_up_next(const Halt *halt, Setup *next, Arena *arena) {
    const Run *run = halt->run;
    *next = (Setup){stage_maker_source(&halt->maker, &run->kit, arena), run->seed,
                    .seed_is_fixed = true, .run = *run};
    if (run->phase == RUN_BETWEEN)
        run_enter_next_stage(&next->run);
}

bool halt_run(App *app, Run *run, const Match *ended, Till till, Setup *next, Arena *arena) {
    Halt *halt = ARENA_NEW(arena, Halt);
    *halt = (Halt){app,  {halt, halt_draw, take, work},
                   run,  run->kit,
                   till, .maker = {*run, run_count_cleared(run) + 1}};
    if (ended) {
        stage_find_verdict(ended, halt->verdict, sizeof halt->verdict);
        halt->stage_score = ended->world.now->score;
    }
    if (run->phase == RUN_BETWEEN)
        open_shop(halt);
    if (ended && run->phase == RUN_OVER)
        show(halt, ended);
    screen_run(&halt->screen, app->terminal);
    if (halt->has_gone && run->phase != RUN_OVER)
        set_up_next(halt, next, arena);
    if (halt->on_show)
        view_close(&halt->view);
    if (halt->on_show == &halt->next.match)
        rehearsal_close(&halt->next);
    stage_maker_close(&halt->maker);
    return halt->has_gone;
}
