#include "ui/help.h"

#include <string.h>

#include "engine/picture/legend.h"
#include "ui/chrome.h"

enum { NAME_COLUMN = 2, MEANING_COLUMN = 15, MOST_LINES = 240, MOST_WIDTH = 84, PAGE_LINES = 16 };

static const struct {
    const char *keys, *meaning;
} common_keys[] = {
    {"arrows", "also hjkl or wasd; with Shift, five tiles"},
    {"mouse", "left click is Enter on a tile, right click Bksp; keys on screen are buttons"},
    {"Tab", "autopilot on or off; it makes the game assisted"},
    {"b  i", "next brain; a hint, which makes the game assisted"},
    {"Space", "pause"},
    {",  .", "one tick back; one tick forward (hold to go faster)"},
    {"u", "undo: go to just before your last action; like , it costs the par medal"},
    {"+  -", "faster; slower"},
    {"x", "x-ray: replay the inspected agent's search, step by step"},
    {"[  ]", "inspect the previous or next agent, the autopilot among them"},
    {"z", "zoom out, so that a large board fits"},
    {"r  R  n", "restart, keeping any plan; start afresh; next level"},
    {"Enter", "in a race: go to where the two games first differ"},
    {"c", "save this moment as a file, which `gridwit FILE` plays back"},
    {"0-9  arrows", "in a replay: jump; Tab takes over"},
    {"q  Esc", "leave; your game is saved, and the launcher continues it"},
};

void help_heading(Pen *pen, const char *heading) {
    pen_print(pen, INK_SKY | STYLE_BOLD, "\n%s\n", heading);
}

void help_entry(Pen *pen, const char *name, const char *meaning) {
    pen_column(pen, NAME_COLUMN);
    pen_wrap(pen, INK_PLAIN | STYLE_BOLD, "%s", name);
    if (pen->at.x >= MEANING_COLUMN)
        pen_print(pen, INK_PLAIN, "\n");
    pen_column(pen, MEANING_COLUMN);
    pen_wrap(pen, INK_PLAIN, "%s\n", meaning);
}

void help_write_rules(Pen *pen, const Game *game) {
    pen_wrap(pen, INK_GOLD | STYLE_BOLD, "%s\n", game->goal);
    pen_wrap(pen, INK_PLAIN, "%s\n", game->rules);
    if (!game->sandbox)
        pen_wrap(pen, INK_DIM, "Score: %s\n", game->scoring);
}

void help_write_own_keys(Pen *pen, const Game *game) {
    help_heading(pen, "Keys");
    for (const Binding *binding = game->bindings; binding->key; binding++)
        help_entry(pen, key_label(binding->key).text, binding->help);
    for (int tool = 0; tool < game_tool_count(game); tool++)
        help_entry(pen, text_of("%d %s", tool + 1, game->tools[tool].name).text,
                   game->tools[tool].help);
    if (game->save)
        help_entry(pen, "c", "save a copy as a level file; here C saves the moment");

    help_heading(pen, "Layers (o turns all on or off)");
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        Text name = text_of("%c %s", layer_names[layer][0], layer_names[layer]);
        bool is_hint = !game->sandbox && game->plan_layers & LAYER_BIT(layer);
        Text meaning = text_of("%s%s", game->layer_help[layer], is_hint ? " (assists)" : "");
        help_entry(pen, name.text, meaning.text);
    }
}

void help_write_brains(Pen *pen, const Game *game) {
    help_heading(pen, "Brains");
    for (const Brain *brain = game->brains; brain->name; brain++)
        help_entry(pen, brain->name,
                   text_of("%s%s", brain->summary,
                           brain == &game->brains[game->default_brain] ? " (default)" : "")
                       .text);
}

static void write_page(Pen *pen, const Game *game, const char *hint, const Help *help) {
    if (help->write_preface)
        help->write_preface(pen);
    help_write_rules(pen, game);
    if (hint[0] && strcmp(hint, game->goal) != 0)
        pen_wrap(pen, INK_GOLD, "This level: %s\n", hint);
    if (game->goals) {
        help_heading(pen, "Medals (an assisted game earns none)");
        medals_write_rules(pen, game, help->held);
    }
    help_write_own_keys(pen, game);
    help_heading(pen, "Legend");
    legend_write_table(pen, game->glyphs);
    help_heading(pen, "In every game");
    for (int index = 0; index < COUNT_OF(common_keys); index++)
        help_entry(pen, common_keys[index].keys, common_keys[index].meaning);
    help_write_brains(pen, game);
}

void help_draw(Help *help, Canvas *canvas, const Game *game, const char *hint) {
    Rect frame = chrome_centred(canvas, (Size){MOST_WIDTH, canvas->size.height});
    Canvas page = {canvas->medium};
    canvas_reset(&page, (Size){frame.width - 2, MOST_LINES});
    Pen pen = pen_in(&page, (Rect){0, 0, page.size.width, MOST_LINES});
    write_page(&pen, game, hint, help);

    int lines = min_int(pen.at.y, MOST_LINES), rows = frame.height - 4;
    help->scroll = clamp_int(help->scroll, 0, max_int(0, lines - rows));
    for (int row = 0; row < min_int(rows, lines); row++)
        memcpy(canvas_cell(canvas, (Point){frame.x + 1, 2 + row}),
               canvas_cell(&page, (Point){0, help->scroll + row}),
               (size_t)page.size.width * sizeof(Cell));
    canvas_free(&page);

    Rect screen = {0, 0, canvas->size.width, canvas->size.height};
    Pen title = chrome_bar(canvas, screen, 0), keys = chrome_bar(canvas, screen, -1);
    chrome_title(&title, game->title);
    pen_print(&title, INK_PLAIN, "help");
    pen_key(&keys, PRESS_ESCAPE, "close");
    if (lines > rows) {
        pen_key(&keys, ' ', "%s",
                help->scroll + rows < lines ? "more: legend, keys, brains" : "close");
        pen_key(&keys, PRESS_ARROW, "scroll");
    }
    help->at_end = help->scroll + rows >= lines;
}

bool help_take(Help *help, Press press) {
    bool pages_on = press.key == ' ' && !help->at_end;
    if (press.kind == PRESSED_SCROLL)
        help->scroll += press.lines;
    else if (press.key == PRESS_ARROW)
        help->scroll += direction_offset(press.direction).y * (press.far ? PAGE_LINES : 1);
    else if (pages_on)
        help->scroll += PAGE_LINES;
    else
        return press.kind == PRESSED_RESUME;
    return true;
}
