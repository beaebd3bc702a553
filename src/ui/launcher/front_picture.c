#include "ui/launcher/front_picture.h"

#include "ui/chrome.h"
#include "ui/launcher/menu.h"

enum {
    MENU_WIDTH = 27,
    WIDE_MENU_WIDTH = 38,
    LEVEL_ROWS = 4, // the chosen level, with a gap above it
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

typedef struct {
    Key key;
    bool is_chosen;
    const Glyph *emblem;
    const char *title, *subtitle;
    Text tally;
    Style tally_style;
} Item;

static Item item_for_game(const Launcher *launcher, int index, bool is_wide) {
    const LevelList *list = &launcher->picks[index].list;
    const Game *game = list->game;
    Item item = {CLICK_FIRST_GAME + index,
                 index == launcher->game && launcher->save == NO_SAVE,
                 game->emblem,
                 game->title,
                 game->topics,
                 .tally_style = list->won ? INK_GREEN : INK_FAINT};
    if (!game->sandbox)
        item.tally =
            text_of("%d/%d%s", list->won, level_list_count_shipped(list), is_wide ? " won" : "");
    return item;
}

static Item item_for_saves(const Launcher *launcher) {
    const SaveList *saves = &launcher->saves;
    const Game *game = saves->saves[max_int(0, launcher->save)].game;
    return (Item){CLICK_CONTINUE, launcher->save != NO_SAVE,
                  game->emblem,   "Continue",
                  game->title,    saves->count > 1 ? text_of("%d games", saves->count) : (Text){""},
                  INK_DIM};
}

static int count_items(const Launcher *launcher) {
    return catalog_count + (launcher->saves.count > 0);
}

static void draw_item(const Item *item, Canvas *canvas, Rect area) {
    Pen pen = menu_open_item(canvas, area, (area.height - 1) / 2, item->key, item->is_chosen);
    int rows = canvas_is_painted(canvas) && area.width > MENU_WIDTH ? area.height : 1;
    pen_column(&pen, rows > 1 ? 1 + rows : 1);
    Rect portrait = {area.x + 2, area.y, 2 * rows, rows};
    if (item->emblem && !(rows > 1 && figure_draw_portrait(canvas, portrait, item->emblem->sprite,
                                                           item->emblem->style)))
        pen_glyph(&pen, item->emblem);

    int column = rows > 1 ? 4 + 2 * rows : 4;
    pen_column(&pen, column);
    pen_print(&pen, item->is_chosen ? INK_GOLD | STYLE_BOLD : STYLE_BOLD, "%s", item->title);
    pen_print_right(&pen, item->tally_style, "%s", item->tally.text);
    pen.at = (Point){column, 1};
    if (item->subtitle)
        pen_print(&pen, item->is_chosen ? INK_PLAIN : INK_DIM, "%s", item->subtitle);
}

// The items share what rows there are. Returns how many they took.
static int draw_items(const Launcher *launcher, Canvas *canvas, Rect area) {
    int count = count_items(launcher);
    int pitch =
        clamp_int((area.height + (area.height > 3 * count)) / count, 1, MOST_EMBLEM_ROWS + 1);
    int rows = pitch > 2 ? pitch - 1 : pitch;
    for (int index = 0; index < count; index++) {
        int game = index - (count - catalog_count);
        Item item = game < 0 ? item_for_saves(launcher)
                             : item_for_game(launcher, game, area.width > MENU_WIDTH);
        draw_item(&item, canvas, (Rect){area.x, area.y + index * pitch, area.width, rows});
    }
    return (count - 1) * pitch + rows;
}

static void write_level(const Launcher *launcher, Pen *pen) {
    const Game *game = launcher_game(launcher);
    Entry *entry = launcher_entry(launcher);
    const Standing *standing = launcher_standing(launcher, entry);
    pen->key = KEY_FOR_LIST;
    pen_print(pen, INK_DIM, "  %s\n",
              menu_place_entry(&launcher_picks(launcher)->list, entry).text);
    menu_write_between_arrows(pen, entry->level.name);
    pen_print(pen, INK_PLAIN, "\n  ");
    if (entry_has_medals(entry, game)) {
        medals_write_marks(pen, standing->medals);
        pen->at.x++;
    }
    if (standing->best)
        pen_print(pen, INK_GREEN, "best %s", menu_print_score(game, entry, standing->best).text);
    if (standing->is_won)
        pen_print(pen, INK_GREEN, "%swon", standing->best ? ", " : "");
}

static void write_save(const Launcher *launcher, Pen *pen) {
    const Save *save = launcher_save(launcher);
    if (launcher->saves.count > 1) {
        menu_write_between_arrows(
            pen, text_of("saved game %d of %d", launcher->save + 1, launcher->saves.count).text);
        pen_print(pen, INK_PLAIN, "\n");
    }
    pen_column(pen, 2);
    pen_wrap(pen, INK_SKY, "%s", save->summary);
}

static void draw_menu(const Launcher *launcher, Canvas *canvas, Rect area) {
    int count = count_items(launcher);
    bool is_tall = area.height >= LEVEL_ROWS + 3 * count + LOGO_ROWS + 2;
    int top = area.height > LEVEL_ROWS + 2 * count + 2;
    if (is_tall &&
        figure_draw_portrait(canvas, (Rect){area.x, area.y + 1, area.width, LOGO_ROWS}, &logo, 0))
        top = LOGO_ROWS + 2;
    top += 1 + draw_items(launcher, canvas,
                          (Rect){area.x, area.y + top, area.width, area.height - top - LEVEL_ROWS});
    Pen pen = pen_in(canvas, (Rect){area.x + 1, area.y + top, area.width - 2, area.height - top});
    (launcher->save != NO_SAVE ? write_save : write_level)(launcher, &pen);
}

static void write_pitch(const Launcher *launcher, Pen *pen) {
    const Game *game = launcher_game(launcher);
    const Brain *brain = &game->brains[launcher_picks(launcher)->brain];
    if (launcher->app->progress.trouble[0])
        pen_wrap(pen, INK_RED, "%s", launcher->app->progress.trouble);
    else if (launcher_save(launcher))
        pen_wrap(pen, INK_PLAIN, "Your unfinished game of %s.", game->title);
    else if (brain == &game->brains[game->default_brain])
        pen_wrap(pen, INK_PLAIN, "%s", game->pitch);
    else
        pen_wrap(pen, INK_PLAIN, "%s: %s", brain->name, brain->summary);
}

typedef struct {
    Rect menu, pitch, stage, caption;
} Layout;

static Layout lay_out(const Launcher *launcher, Size screen) {
    int menu = screen.width >= MENU_WIDE_SCREEN ? WIDE_MENU_WIDTH : MENU_WIDTH;
    Rect side = {menu + 1, 1, screen.width - menu - 1, screen.height - 2 - launcher->shows_picks};
    int text_rows = side.width >= 120 ? 2 : PITCH_ROWS, air = side.height >= 30;
    Rect pitch = {side.x + 1, side.y + air, side.width - 2, text_rows};
    Rect stage = {side.x, pitch.y + text_rows, side.width, side.height - 2 * (air + text_rows)};
    return (Layout){{0, 1, menu, side.height},
                    pitch,
                    stage,
                    {pitch.x, stage.y + stage.height + air, pitch.width, text_rows}};
}

Size front_picture_measure_stage(const Launcher *launcher, Size screen) {
    Rect stage = lay_out(launcher, screen).stage;
    return (Size){stage.width, stage.height};
}

// The pitch, the board, and under that what the autopilot is thinking, or the level's hint.
static void draw_preview(Launcher *launcher, Canvas *canvas, Layout layout) {
    Preview *preview = &launcher->preview;
    Pen above = pen_in(canvas, layout.pitch), below = pen_in(canvas, layout.caption);
    write_pitch(launcher, &above);
    above.at = (Point){0, above.at.y + 1};
    if (preview_is_playing(preview) && !launcher_game(launcher)->sandbox)
        pen_print(&above, INK_DIM, "The autopilot, on a generated level:");
    preview_draw(preview, canvas, layout.stage, below);
    if (preview_has_level(preview) && !preview_is_playing(preview) && !launcher_save(launcher))
        pen_wrap(&below, INK_GOLD, "%s", preview->session.level.hint);
}

static void write_keys(const Launcher *launcher, Pen *keys) {
    if (pen_columns_left(keys) > 72)
        menu_write_arrows(keys, "↑↓", "game");
    pen_key(keys, PRESS_ENTER, launcher_save(launcher) ? "continue" : "play");
    pen_key(keys, PRESS_TAB, "watch");
    pen_key(keys, KEY_FOR_LIST, "levels");
    pen_key(keys, '?', "help");
    pen_key(keys, 'q', "quit");
}

void front_picture_draw(Launcher *launcher, Canvas *canvas) {
    Rect frame = {0, 0, canvas->size.width, canvas->size.height};
    Pen heading = chrome_bar(canvas, frame, 0), keys = chrome_bar(canvas, frame, -1);
    pen_print(&heading, INK_SKY | STYLE_BOLD, "grid");
    pen_print(&heading, INK_GOLD | STYLE_BOLD, "wit");
    pen_print(&heading, INK_DIM, "  %s", motto);
    heading.key = 't';
    pen_print_right(&heading, INK_GOLD, "%s",
                    frame.width >= 80 ? "New to game AI? Press t for a tour." : "t for a tour");
    write_keys(launcher, &keys);
    if (launcher->shows_picks)
        menu_draw_picks(launcher, canvas, frame, -2);

    Layout layout = lay_out(launcher, canvas->size);
    draw_menu(launcher, canvas, layout.menu);
    canvas_fill(canvas, (Rect){layout.menu.width, 1, 1, layout.menu.height}, L'│', INK_FAINT);
    draw_preview(launcher, canvas, layout);
}
