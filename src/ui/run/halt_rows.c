#include "ui/run/halt_rows.h"

#include "ui/busy.h"

enum { NAME_COLUMN = 4, GAP = 2 };

typedef struct {
    int price, digits, help;
    bool has_currency; // beside every price; if that would crowd out the help, it heads them
    bool has_help;     // beside every ware; otherwise only the chosen one's is given, underneath
} Columns;

static Text name_ware(const Ware *ware) {
    return ware->amount > 1 ? text_of("%s +%d", ware->name, ware->amount)
                            : text_of("%s", ware->name);
}

static Columns measure(const Halt *halt, int width) {
    const Ware *wares = halt->run->game->run->wares;
    int name = 0, price = 0, help = 0;
    for (int index = 0; index < halt->ware_count; index++) {
        name = max_int(name, text_width(name_ware(&wares[index]).text));
        price = max_int(price, text_width(text_of("%d", wares[index].price).text));
        help = max_int(help, text_width(wares[index].help));
    }
    Columns columns = {NAME_COLUMN + name + GAP, price, NAME_COLUMN + name + GAP + price + GAP};
    columns.has_help = columns.help + help <= width;
    int currency = wares ? 1 + text_width(halt->run->game->run->currency) : 0;
    columns.has_currency = !columns.has_help || columns.help + currency + help <= width;
    columns.help += columns.has_currency ? currency : 0;
    return columns;
}

// The whole row can be clicked.
static void begin_row(Pen *pen, Key key, bool is_chosen) {
    pen->key = key;
    Pen blank = *pen;
    pen_print(&blank, is_chosen ? ON(PAPER_BAR) : INK_PLAIN, "%*s", pen->area.width, "");
    pen_print(pen, INK_GOLD | STYLE_BOLD, "%s ", is_chosen ? "▸" : " ");
}

static void write_ware(Pen *pen, const Halt *halt, int index, Columns columns) {
    const Ware *ware = &halt->run->game->run->wares[index];
    const char *refusal = run_refuse_ware(halt->run, ware);
    begin_row(pen, '1' + index, index == halt->row);
    pen_print(pen, STYLE_BOLD, "%d ", index + 1);
    pen_print(pen, refusal ? INK_FAINT : INK_PLAIN, "%s", name_ware(ware).text);
    pen_column(pen, columns.price);
    pen_print(pen, refusal ? INK_FAINT : INK_GOLD, "%*d %s", columns.digits, ware->price,
              columns.has_currency ? halt->run->game->run->currency : "");
    pen_column(pen, columns.help);
    if (columns.has_help)
        pen_print(pen, refusal ? INK_FAINT : INK_DIM, "%s", ware->help);
    pen_print(pen, INK_PLAIN, "\n");
}

static void write_progress(Pen *pen, const StageMaker *maker) {
    if (maker->state == STAGE_READY)
        pen_print(pen, INK_GREEN, "shown winnable");
    else if (maker->state == STAGE_IMPOSSIBLE)
        pen_print(pen, INK_RED, "none can be won with these settings");
    else
        pen_print(pen, INK_DIM, "the autopilot tries draft %d %s", maker->drafts + 1, busy_sign());
}

static void write_going_on(Pen *pen, const Halt *halt) {
    begin_row(pen, HALT_GO_ON, halt->row == halt->ware_count);
    if (halt->ware_count > 0)
        pen_print(pen, STYLE_BOLD, "%c ", HALT_GO_ON);
    if (halt->run->phase == RUN_OVER) {
        pen_print(pen, STYLE_BOLD, "Another run");
    } else {
        pen_print(pen, STYLE_BOLD, "%s %s %d  ", halt->wants_to_go ? "Waiting for" : "On to",
                  halt->run->game->run->stage_name, halt->maker.stage);
        write_progress(pen, &halt->maker);
    }
    pen->key = 0;
}

// About the chosen ware: why it cannot be had, or else what there was no room for beside it.
static void write_remark(Pen *pen, const Halt *halt, Columns columns) {
    const Ware *ware = &halt->run->game->run->wares[halt->row];
    const char *refusal = run_refuse_ware(halt->run, ware);
    if (refusal && columns.has_help)
        pen_print(pen, INK_DIM, "%s: %s.", ware->name, refusal);
    else if (!columns.has_help)
        pen_print(pen, INK_SKY, "%s", ware->help);
}

static void write_sale(Pen *pen, const Halt *halt) {
    const Ware *ware = halt->sale.ware;
    if (halt->sale.refusal)
        pen_print(pen, INK_RED, "%s: %s.", ware->name, halt->sale.refusal);
    else
        pen_print(pen, INK_GREEN, "Bought %s for %d %s.", name_ware(ware).text, ware->price,
                  halt->run->game->run->currency);
}

static void write_price_heading(Pen *pen, const char *currency, Columns columns) {
    pen_column(pen, columns.price + columns.digits - text_width(currency));
    pen_print(pen, INK_DIM, "%s\n", currency);
}

void halt_write_rows(Pen *pen, const Halt *halt, bool has_air) {
    Columns columns = measure(halt, pen->area.width);
    if (!columns.has_currency && halt->ware_count > 0)
        write_price_heading(pen, halt->run->game->run->currency, columns);
    for (int index = 0; index < halt->ware_count; index++)
        write_ware(pen, halt, index, columns);
    write_going_on(pen, halt);
    if (halt->ware_count > 0)
        pen->at = (Point){0, pen->at.y + 1 + has_air};
    if (halt->sale.ware)
        write_sale(pen, halt);
    else if (halt->row < halt->ware_count)
        write_remark(pen, halt, columns);
}
