#include "ui/launcher_picture.h"

#include <inttypes.h>
#include <string.h>

#include "engine/stage.h"
#include "ui/chrome.h"

enum {
    MENU_WIDTH = 26,
    WIDE_MENU_WIDTH = 34,
    TITLE_COLUMNS = 16,
    VALUE_COLUMN = 9,
    PITCH_ROWS = 3
};
static const Size most_size = {140, 44};

static void write_games(const Launcher *launcher, Pen *pen) {
    for (int index = 0; index < catalog_count; index++) {
        const Shelf *shelf = &catalog[index];
        bool chosen = index == launcher->game;
        pen->key = launcher_game_key(index);
        pen_print(pen, chosen ? INK_GOLD | STYLE_BOLD : INK_PLAIN, "%s %-*s", chosen ? "►" : " ",
                  TITLE_COLUMNS - 2, shelf->game->title);
        int won = 0;
        for (int level = 0; level < shelf->level_count; level++)
            won +=
                launcher_has_won(&launcher->app->progress, shelf->game, shelf->levels[level].name);
        if (!shelf->game->sandbox)
            pen_print(pen, won ? INK_GREEN : INK_FAINT, "%d/%d won", won, shelf->level_count);
        pen_print(pen, INK_PLAIN, "\n");
    }
    pen->key = 0;
}

static void write_pick(Pen *pen, Key key, const char *label, const char *value) {
    pen->key = key;
    pen_print(pen, STYLE_BOLD, "%c ", key);
    pen_print(pen, INK_DIM, "%s ", label);
    pen_column(pen, VALUE_COLUMN + 4);
    pen_print(pen, INK_SKY, "%s\n", value);
    pen->key = 0;
}

static void write_level(const Launcher *launcher, Pen *pen) {
    const Game *game = launcher_game(launcher);
    const Library *library = &launcher->app->library;
    int index = launcher->picks[launcher->game].level;
    const char *name = library_level(library, game, index), *slash = strrchr(name, '/');
    if (launcher->preview.contestant_count > 0)
        name = launcher->preview.level.name;
    else if (slash)
        name = slash + 1;
    int shipped = catalog_shelf(game)->level_count;
    if (index < shipped)
        pen_print(pen, INK_DIM, "  level %d of %d\n", index + 1, shipped);
    else
        pen_print(pen, INK_DIM, "  %s\n", slash ? "your own level" : "made from the seed");
    pen->key = CLICK_PREVIOUS_LEVEL;
    pen_print(pen, STYLE_BOLD, "‹ ");
    pen->key = CLICK_NEXT_LEVEL;
    chrome_name(pen, INK_SKY | STYLE_BOLD, name, pen_columns_left(pen) - 2);
    pen_print(pen, STYLE_BOLD, " ›\n");
    pen->key = 0;
}

static void write_bests(const Launcher *launcher, Pen *pen) {
    int last_row = pen->at.y + 2;
    for (int assisted = 0; assisted < 2 && launcher->preview.contestant_count > 0; assisted++) {
        char key[PATH_MAX];
        Record wanted = app_record_for(&launcher->preview, assisted, key);
        const Record *best = progress_find(&launcher->app->progress, wanted.game, key, assisted);
        if (best)
            pen_print(pen, assisted ? INK_DIM : INK_GREEN, "  %s %" PRId64 "%s\n",
                      assisted ? "assisted" : "best", best->score, best->won ? ", won" : "");
    }
    pen->at.y = last_row;
}

static void write_menu(const Launcher *launcher, Pen *pen) {
    const Game *game = launcher_game(launcher);
    const Picks *picks = &launcher->picks[launcher->game];
    const Setting *setting = launcher_setting(game);
    int gap = pen->area.height >= 18;
    pen->at.y += gap;
    write_games(launcher, pen);
    pen->at.y += gap;
    write_level(launcher, pen);
    write_bests(launcher, pen);
    pen->at.y += gap;
    write_pick(pen, 'b', "brain", game->brains[picks->brain].name);
    write_pick(pen, 'v', "race with", game->brains[picks->opponent_in_race].name);
    if (setting && launcher->preview.contestant_count > 0 && launcher->preview.level.game == game) {
        int choice = level_number(&launcher->preview.level, (int)(setting - game->settings));
        write_pick(pen, 'm', setting->key, choice >= 0 ? setting->choices[choice] : "default");
    }
}

static void draw_preview(Launcher *launcher, Canvas *canvas, Rect area) {
    Rect box = {area.x, area.y, area.width, area.height - PITCH_ROWS};
    Rect inside = {box.x + 1, box.y + 1, box.width - 2, box.height - 2};
    canvas_box(canvas, box, INK_FAINT);
    if (launcher->preview.contestant_count > 0) {
        Contestant *contestant = &launcher->preview.contestants[0];
        Scene scene = stage_scene(&contestant->match, &contestant->view, true);
        stage_draw(&scene, canvas, inside);
    } else {
        Pen pen =
            pen_in(canvas, (Rect){inside.x + 1, inside.y + 1, inside.width - 2, inside.height - 1});
        pen_wrap(&pen, INK_RED, "%s", launcher->error);
    }

    const Game *game = launcher_game(launcher);
    const Brain *brain = &game->brains[launcher->picks[launcher->game].brain];
    Pen pitch = pen_in(canvas, (Rect){area.x + 1, box.y + box.height, area.width - 2, PITCH_ROWS});
    if (launcher->app->progress.trouble[0])
        pen_wrap(&pitch, INK_RED, "%s", launcher->app->progress.trouble);
    else if (brain == &game->brains[game->default_brain])
        pen_wrap(&pitch, INK_PLAIN, "%s", game->pitch);
    else
        pen_wrap(&pitch, INK_PLAIN, "%s: %s", brain->name, brain->summary);
}

static void write_keys(Pen *keys) {
    if (pen_columns_left(keys) > 72) {
        pen_print(keys, STYLE_BOLD, "↑↓");
        pen_print(keys, INK_DIM, " game  ");
        pen_print(keys, STYLE_BOLD, "←→");
        pen_print(keys, INK_DIM, " level  ");
    }
    pen_key(keys, PRESS_ENTER, "play");
    pen_key(keys, PRESS_TAB, "watch");
    pen_key(keys, 'r', "race");
    pen_key(keys, '?', "help");
    pen_key(keys, 'q', "quit");
}

void launcher_draw(void *self, Canvas *canvas) {
    static const char motto[] = "games that show what they think";
    Launcher *launcher = self;
    if (launcher->shows_help) {
        help_draw(&launcher->help, canvas, launcher_game(launcher), "");
        return;
    }
    Rect frame = chrome_centred(canvas, most_size);
    Pen heading = chrome_line(canvas, frame, 0), keys = chrome_line(canvas, frame, -1);
    pen_print(&heading, INK_SKY | STYLE_BOLD, "g r i d ");
    pen_print(&heading, INK_GOLD | STYLE_BOLD, "w i t");
    Pen right = chrome_split(&heading, text_width(motto));
    pen_print(&right, INK_DIM, "%s", motto);
    chrome_rule(canvas, frame, -2);
    write_keys(&keys);

    int menu_width = frame.width >= 100 ? WIDE_MENU_WIDTH : MENU_WIDTH;
    Pen menu = pen_in(canvas, (Rect){frame.x + 1, frame.y + 1, menu_width - 1, frame.height - 3});
    write_menu(launcher, &menu);
    draw_preview(
        launcher, canvas,
        (Rect){frame.x + menu_width, frame.y + 1, frame.width - menu_width, frame.height - 3});
}
