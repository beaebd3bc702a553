#include "ui/launcher/launcher_picture.h"

#include <inttypes.h>
#include <string.h>

#include "core/rect.h"
#include "engine/picture/stage.h"
#include "ui/chrome.h"

enum {
    MENU_WIDTH = 27,
    WIDE_MENU_WIDTH = 38,
    WIDE_SCREEN = 110,
    VALUE_COLUMN = 9,
    PICKS_ROWS = 9, // the level, its bests and the three picks
    LOGO_ROWS = 4,
    MOST_EMBLEM_ROWS = 3,
    PITCH_ROWS = 3,
};

static const char motto[] = "games that show what they think";

static const Sprite logo = {{".........c....c.......y..y.\n"
                             "..............c..........y.\n"
                             ".ccc.c.c.c..ccc.y...y.y.yyy\n"
                             "c..c.cc..c.c..c.y.y.y.y..y.\n"
                             "c..c.c...c.c..c.y.y.y.y..y.\n"
                             ".ccc.c...c..ccc..y.y..y..yy\n"
                             "...c.......................\n"
                             "ccc........................\n"}};

static int count_won(const Launcher *launcher, const Shelf *shelf) {
    int won = 0;
    for (int level = 0; level < shelf->level_count; level++)
        won += launcher_has_won(&launcher->app->progress, shelf->game, shelf->levels[level].name);
    return won;
}

// Its emblem, its title and progress, and under them what it shows. All of it can be clicked.
static void draw_entry(const Launcher *launcher, int index, Canvas *canvas, Rect area) {
    const Shelf *shelf = &catalog[index];
    const Game *game = shelf->game;
    bool chosen = index == launcher->game;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(
                canvas, (Point){x, y},
                (Cell){' ', .style = chosen ? ON(PAPER_BAR) : 0, .key = launcher_game_key(index)});

    int rows = canvas_is_painted(canvas) && area.width > MENU_WIDTH ? area.height : 1;
    Pen pen = pen_in(canvas, (Rect){area.x, area.y + (area.height - 1) / 2, area.width - 1, 2});
    pen.key = launcher_game_key(index);
    pen_print(&pen, INK_GOLD | STYLE_BOLD, "%s", chosen && !canvas_is_painted(canvas) ? "►" : " ");
    pen_column(&pen, rows > 1 ? 1 + rows : 1);
    Rect portrait = {area.x + 2, area.y, 2 * rows, rows};
    if (game->emblem && !(rows > 1 && figure_draw_portrait(canvas, portrait, game->emblem->sprite,
                                                           game->emblem->style)))
        pen_glyph(&pen, game->emblem);

    int column = rows > 1 ? 4 + 2 * rows : 4, won = count_won(launcher, shelf);
    pen_column(&pen, column);
    pen_print(&pen, chosen ? INK_GOLD | STYLE_BOLD : STYLE_BOLD, "%s", game->title);
    if (!game->sandbox)
        pen_print_right(&pen, won ? INK_GREEN : INK_FAINT,
                        area.width > MENU_WIDTH ? "%d/%d won" : "%d/%d", won, shelf->level_count);
    pen.at = (Point){column, 1};
    if (area.height > 1 && game->topics)
        pen_print(&pen, chosen ? INK_PLAIN : INK_DIM, "%s", game->topics);
}

// The entries share what rows there are. Returns how many they took.
static int draw_games(const Launcher *launcher, Canvas *canvas, Rect area) {
    int pitch = clamp_int(area.height / catalog_count, 1, MOST_EMBLEM_ROWS + 1);
    int rows = pitch > 2 ? pitch - 1 : pitch;
    for (int index = 0; index < catalog_count; index++)
        draw_entry(launcher, index, canvas,
                   (Rect){area.x, area.y + index * pitch, area.width, rows});
    return (catalog_count - 1) * pitch + rows;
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
        const Record *best = progress_best(&launcher->app->progress, wanted);
        if (best)
            pen_print(pen, assisted ? INK_DIM : INK_GREEN, "  %s %" PRId64 "%s\n",
                      assisted ? "assisted" : "best", best->score, best->won ? ", won" : "");
    }
    pen->at.y = last_row;
}

static void write_picks(const Launcher *launcher, Pen *pen) {
    const Game *game = launcher_game(launcher);
    const Picks *picks = &launcher->picks[launcher->game];
    const Setting *setting = launcher_setting(game);
    write_level(launcher, pen);
    write_bests(launcher, pen);
    pen->at.y += pen_lines_left(pen) > 3;
    write_pick(pen, 'b', "brain", game->brains[picks->brain].name);
    write_pick(pen, 'v', "race with", game->brains[picks->opponent_in_race].name);
    if (setting && launcher->preview.contestant_count > 0 && launcher->preview.level.game == game) {
        int choice = level_number(&launcher->preview.level, (int)(setting - game->settings));
        write_pick(pen, 'm', setting->key, choice >= 0 ? setting->choices[choice] : "default");
    }
}

static void draw_menu(const Launcher *launcher, Canvas *canvas, Rect area) {
    bool is_tall = area.height >= PICKS_ROWS + 3 * catalog_count + LOGO_ROWS + 2;
    int top = area.height > PICKS_ROWS + 2 * catalog_count;
    if (is_tall &&
        figure_draw_portrait(canvas, (Rect){area.x, area.y + 1, area.width, LOGO_ROWS}, &logo, 0))
        top = LOGO_ROWS + 2;
    top += 1 +
           draw_games(launcher, canvas,
                      (Rect){area.x, area.y + top, area.width, area.height - top - PICKS_ROWS + 1});
    Pen pen = pen_in(canvas, (Rect){area.x + 1, area.y + top, area.width - 2, area.height - top});
    write_picks(launcher, &pen);
}

static void write_pitch(const Launcher *launcher, Pen *pen) {
    const Game *game = launcher_game(launcher);
    const Brain *brain = &game->brains[launcher->picks[launcher->game].brain];
    if (launcher->app->progress.trouble[0])
        pen_wrap(pen, INK_RED, "%s", launcher->app->progress.trouble);
    else if (brain == &game->brains[game->default_brain])
        pen_wrap(pen, INK_PLAIN, "%s", game->pitch);
    else
        pen_wrap(pen, INK_PLAIN, "%s: %s", brain->name, brain->summary);
}

// The pitch, the game playing itself, and under that what it is thinking.
static void draw_preview(Launcher *launcher, Canvas *canvas, Rect area) {
    int text_rows = area.width >= 80 ? 2 : PITCH_ROWS, air = area.height >= 30;
    Pen pitch = pen_in(canvas, (Rect){area.x + 1, area.y + air, area.width - 2, text_rows});
    Rect stage = {area.x, area.y + air + text_rows, area.width,
                  area.height - 2 * (air + text_rows)};
    write_pitch(launcher, &pitch);
    if (launcher->preview.contestant_count == 0) {
        Pen pen = pen_in(canvas, rect_grow(stage, -1));
        pen_wrap(&pen, INK_RED, "%s", launcher->error);
        return;
    }
    Contestant *contestant = &launcher->preview.contestants[0];
    Scene scene = stage_scene(&contestant->match, &contestant->view, true);
    scene.phase = animation_phase(&launcher->animation);
    scene.why =
        pen_in(canvas, (Rect){area.x + 1, stage.y + stage.height + air, area.width - 2, text_rows});
    stage_draw(&scene, canvas, stage);
    launcher->board = scene.board;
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
    pen_key(keys, 'e', "edit");
    pen_key(keys, '?', "help");
    pen_key(keys, 'q', "quit");
}

void launcher_draw(void *self, Canvas *canvas) {
    Launcher *launcher = self;
    if (launcher->shows_help) {
        help_draw(&launcher->help, canvas, launcher_game(launcher), "");
        return;
    }
    Rect frame = {0, 0, canvas->size.width, canvas->size.height};
    Pen heading = chrome_bar(canvas, frame, 0), keys = chrome_bar(canvas, frame, -1);
    pen_print(&heading, INK_SKY | STYLE_BOLD, "grid");
    pen_print(&heading, INK_GOLD | STYLE_BOLD, "wit");
    pen_print(&heading, INK_DIM, "  %s", motto);
    heading.key = 't';
    pen_print_right(&heading, INK_GOLD, "New to game AI? Press t for a tour.");
    write_keys(&keys);

    int menu = frame.width >= WIDE_SCREEN ? WIDE_MENU_WIDTH : MENU_WIDTH, rows = frame.height - 2;
    draw_menu(launcher, canvas, (Rect){0, 1, menu, rows});
    canvas_fill(canvas, (Rect){menu, 1, 1, rows}, L'│', INK_FAINT);
    draw_preview(launcher, canvas, (Rect){menu + 1, 1, frame.width - menu - 1, rows});
}
