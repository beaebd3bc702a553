#include "ui/launcher/menu.h"

#include <inttypes.h>

#include "ui/chrome.h"

Pen menu_open_item(Canvas *canvas, Rect area, int row, Key key, bool is_chosen) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, (Point){x, y},
                       (Cell){' ', .style = is_chosen ? ON(PAPER_BAR) : 0, .key = key});
    Pen pen = pen_in(canvas, (Rect){area.x, area.y + row, area.width - 1, area.height - row});
    pen.key = key;
    pen_print(&pen, INK_GOLD | STYLE_BOLD, "%s",
              is_chosen && !canvas_is_painted(canvas) ? "►" : " ");
    return pen;
}

void menu_write_between_arrows(Pen *pen, const char *text) {
    pen->key = CLICK_LEFT;
    pen_print(pen, STYLE_BOLD, "‹ ");
    pen->key = CLICK_RIGHT;
    chrome_name(pen, INK_SKY | STYLE_BOLD, text, pen_columns_left(pen) - 2);
    pen_print(pen, STYLE_BOLD, " ›");
    pen->key = 0;
}

void menu_write_arrows(Pen *pen, const char *arrows, const char *meaning) {
    pen_print(pen, STYLE_BOLD, "%s", arrows);
    pen_print(pen, INK_DIM, " %s  ", meaning);
}

static void write_pick(Pen *pen, Key key, const char *label, const char *value) {
    pen->key = key;
    pen_print(pen, STYLE_BOLD, "%c ", key);
    pen_print(pen, INK_DIM, "%s%s", label, label[0] ? " " : "");
    pen_print(pen, INK_SKY, "%s", value);
    pen->key = 0;
    pen->at.x += 2;
}

void menu_draw_picks(const Launcher *launcher, Canvas *canvas, Rect frame, int row) {
    const Game *game = launcher_game(launcher);
    const Picks *picks = launcher_picks(launcher);
    const Setting *setting = library_main_choice(game);
    int choice = picks->choice < 0 ? launcher_entry(launcher)->level.main_choice : picks->choice;
    bool is_roomy = frame.width >= 80;
    Pen pen = chrome_bar(canvas, frame, row);
    if (setting)
        write_pick(&pen, 'm', setting->key, choice >= 0 ? setting->choices[choice] : "default");
    write_pick(&pen, 'b', is_roomy ? "brain" : "", game->brains[picks->brain].name);
    pen_key(&pen, 'r', "race");
    write_pick(&pen, 'v', is_roomy ? "against" : "", game->brains[picks->opponent_in_race].name);
}

Text menu_place_entry(const LevelList *list, const Entry *entry) {
    if (entry->kind == ENTRY_SHIPPED)
        return text_of("level %d of %d", (int)(entry - list->entries) - list->first_shipped + 1,
                       level_list_count_shipped(list));
    return text_of("%s", entry->kind == ENTRY_OWN     ? "your own level"
                         : entry->kind == ENTRY_SAVED ? "saved game"
                         : entry_is_daily(entry)      ? "made from the date"
                                                      : "made from the seed");
}

Text menu_print_score(const Game *game, const Entry *entry, const Record *best) {
    if (!entry_is_run(entry))
        return text_of("%" PRId64, best->score);
    return text_of("%" PRId64 " %s%s", best->score, game->run->stage_name,
                   text_plural(best->score));
}
