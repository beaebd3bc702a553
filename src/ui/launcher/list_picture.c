#include "ui/launcher/list_picture.h"

#include <inttypes.h>

#include "ui/chrome.h"
#include "ui/launcher/menu.h"
#include "ui/launcher/particulars.h"

enum {
    NAME_COLUMN = 4,
    BEST_COLUMNS = 6,
    STANDING_COLUMNS = 2 + MEDAL_COUNT + BEST_COLUMNS, // a sign and a gap come first
    LINES_OF_MARGIN = 2,                               // kept in sight round the chosen level
};

static void write_best(Pen *pen, const Standing *standing, bool is_next) {
    const Record *best = standing->best;
    if (best && best->score >= 100000)
        pen_print_right(pen, INK_PLAIN, "%" PRId64 "k", best->score / 1000);
    else if (best)
        pen_print_right(pen, INK_PLAIN, "%" PRId64, best->score);
    else if (is_next)
        pen_print_right(pen, INK_GOLD | STYLE_BOLD, "next");
    else if (standing->outdated && !standing->outdated->assisted)
        pen_print_right(pen, INK_DIM, "older");
}

static void draw_entry(const Launcher *launcher, int index, Canvas *canvas, Rect row) {
    const Picks *picks = launcher_picks(launcher);
    const LevelList *list = &picks->list;
    Entry *entry = &list->entries[index];
    bool is_chosen = index == picks->entry, is_next = index == list->next;
    bool has_standing = !list->game->sandbox && entry->kind != ENTRY_SAVED;
    Pen pen = menu_open_item(canvas, row, 0, CLICK_FIRST_ENTRY + index, is_chosen);
    if (entry->key)
        pen_print(&pen, STYLE_BOLD, " %c", entry->key);
    else if (entry->kind == ENTRY_SHIPPED)
        pen_print(&pen, is_next ? INK_GOLD : INK_DIM, "%2d", index - list->first_shipped + 1);
    pen_column(&pen, NAME_COLUMN);
    chrome_name(&pen, (is_next ? INK_GOLD : INK_PLAIN) | (is_chosen || is_next ? STYLE_BOLD : 0),
                entry->level.name,
                pen_columns_left(&pen) - (has_standing ? STANDING_COLUMNS + 1 : 0));
    if (!has_standing)
        return;
    const Standing *standing = launcher_standing(launcher, entry);
    pen_column(&pen, pen.area.width - STANDING_COLUMNS);
    pen_print(&pen, INK_GREEN, "%s ", standing->is_won ? "✓" : " ");
    if (entry_has_medals(entry, list->game))
        medals_write_marks(&pen, standing->medals);
    write_best(&pen, standing, is_next);
}

static void draw_way_to_own_levels(const LevelList *list, Canvas *canvas, Rect row) {
    int count = list->count - list->first_own;
    Pen pen = menu_open_item(canvas, row, 0, count ? KEY_FOR_OWN_LEVELS : 'e', false);
    pen_print(&pen, STYLE_BOLD, " %c ", pen.key);
    pen_print(&pen, count ? INK_PLAIN : INK_DIM, count ? "Your own" : "Make your own");
    if (count)
        pen_print_right(&pen, INK_DIM, "%d level%s", count, text_plural(count));
}

static void draw_heading(const char *heading, Canvas *canvas, Rect row) {
    canvas_fill(canvas, row, L'─', INK_FAINT);
    Pen pen = pen_in(canvas, (Rect){row.x + 2, row.y, row.width - 3, 1});
    pen_print(&pen, INK_SKY | STYLE_BOLD, " %s ", heading);
}

static void scroll_to_chosen(Picks *picks, int rows) {
    const Entry *chosen = &picks->list.entries[picks->entry];
    if (chosen->heading)
        picks->top_line = clamp_int(picks->top_line, chosen->line + LINES_OF_MARGIN + 1 - rows,
                                    chosen->line - LINES_OF_MARGIN);
    picks->top_line = clamp_int(picks->top_line, 0, max_int(0, picks->list.line_count - rows));
}

// The top row always names the heading in force, even when that has scrolled away.
static void draw_levels(const Launcher *launcher, Canvas *canvas, Rect area) {
    Picks *picks = launcher_picks(launcher);
    const LevelList *list = &picks->list;
    scroll_to_chosen(picks, area.height);
    for (int index = list->first_shipped; index < list->count; index++) {
        const Entry *entry = &list->entries[index];
        int row = entry->line - picks->top_line;
        bool starts_tier = entry->heading != entry[-1].heading;
        if (row > area.height)
            break;
        if (row == 0 || (row > 0 && starts_tier))
            draw_heading(entry->heading, canvas,
                         (Rect){area.x, area.y + max_int(0, row - 1), area.width, 1});
        if (row > 0 && row < area.height)
            draw_entry(launcher, index, canvas, (Rect){area.x, area.y + row, area.width, 1});
    }
}

static void draw_scroll_bar(const Picks *picks, Canvas *canvas, Rect track) {
    int lines = picks->list.line_count, length = max_int(1, track.height * track.height / lines);
    if (lines <= track.height)
        return;
    int start = picks->top_line * (track.height - length) / (lines - track.height);
    canvas_fill(canvas, (Rect){track.x, track.y + start, 1, length},
                canvas_medium(canvas) == MEDIUM_ASCII ? '#' : L'┃', INK_PLAIN);
}

static void draw_list(const Launcher *launcher, Canvas *canvas, Rect area) {
    const Picks *picks = launcher_picks(launcher);
    int pinned = picks->list.first_shipped;
    for (int index = 0; index < pinned; index++)
        draw_entry(launcher, index, canvas, (Rect){area.x, area.y + index, area.width, 1});
    draw_way_to_own_levels(&picks->list, canvas, (Rect){area.x, area.y + pinned, area.width, 1});
    Rect levels = {area.x, area.y + pinned + 1, area.width, area.height - pinned - 1};
    draw_levels(launcher, canvas, levels);
    canvas_fill(canvas, (Rect){area.x + area.width, area.y, 1, area.height}, L'│', INK_FAINT);
    draw_scroll_bar(picks, canvas, (Rect){area.x + area.width, levels.y, 1, levels.height});
}

static void write_totals(const Launcher *launcher, Pen *pen) {
    const LevelList *list = &launcher_picks(launcher)->list;
    int levels = level_list_count_shipped(list), medals = 0;
    if (list->game->sandbox)
        return;
    for (int index = list->first_shipped; index < list->first_own; index++)
        medals += medals_count(launcher_standing(launcher, &list->entries[index])->medals);
    Text totals = text_of("%d of %d won", list->won, levels);
    if (list->game->goals)
        text_append(totals.text, sizeof totals.text, ", %d of %d medals", medals,
                    MEDAL_COUNT * levels);
    pen_print_right(pen, list->won ? INK_GREEN : INK_DIM, "%s", totals.text);
}

static void write_keys(const Launcher *launcher, Pen *keys) {
    char path[PATH_MAX];
    if (pen_columns_left(keys) > 72)
        menu_write_arrows(keys, "←→", "game");
    pen_key(keys, PRESS_ENTER, launcher_save(launcher) ? "continue" : "play");
    pen_key(keys, PRESS_TAB, "watch");
    if (launcher_find_replay(launcher, path))
        pen_key(keys, KEY_FOR_REPLAY, "replay best");
    pen_key(keys, 'q', "back");
    pen_key(keys, 'e', "edit");
    pen_key(keys, '?', "help");
}

void list_picture_draw(Launcher *launcher, Canvas *canvas) {
    Rect frame = {0, 0, canvas->size.width, canvas->size.height};
    Pen heading = chrome_bar(canvas, frame, 0), keys = chrome_bar(canvas, frame, -1);
    menu_write_between_arrows(&heading, launcher_game(launcher)->title);
    write_totals(launcher, &heading);
    write_keys(launcher, &keys);
    menu_draw_picks(launcher, canvas, frame, -2);

    int width = frame.width >= MENU_WIDE_SCREEN ? 44 : frame.width >= 80 ? 34 : 30;
    int rows = frame.height - 3;
    draw_list(launcher, canvas, (Rect){0, 1, width, rows});
    particulars_draw(launcher, canvas, (Rect){width + 1, 1, frame.width - width - 1, rows});
}
