#include "ui/launcher/particulars.h"

#include <inttypes.h>

#include "core/day.h"
#include "ui/chrome.h"
#include "ui/launcher/menu.h"

enum { LEAST_PICTURE_ROWS = 3, ROOMY_HEIGHT = 30 };

typedef void Passage(const Launcher *launcher, Pen *pen);

static void write_heading(const Launcher *launcher, Pen *pen) {
    const Entry *entry = launcher_entry(launcher);
    chrome_name(pen, INK_SKY | STYLE_BOLD, entry->level.name, pen_columns_left(pen));
    Text place = entry_is_daily(entry) ? day_print(launcher->today)
                                       : menu_place_entry(&launcher_picks(launcher)->list, entry);
    pen_print_right(pen, INK_DIM, "%s", place.text);
    pen_print(pen, INK_PLAIN, "\n");
}

static void write_hint(const Launcher *launcher, Pen *pen) {
    const Entry *entry = launcher_entry(launcher);
    const Level *level = &launcher->preview.session.level;
    write_heading(launcher, pen);
    if (entry->about)
        pen_wrap(pen, INK_PLAIN, "%s\n", entry->about);
    else if (preview_has_level(&launcher->preview))
        pen_wrap(pen, INK_PLAIN, "%s\n", level->hint[0] ? level->hint : level->game->goal);
}

static void write_best(const Launcher *launcher, Pen *pen, const Record *best) {
    const Game *game = launcher_game(launcher);
    const Entry *entry = launcher_entry(launcher);
    bool is_level = !entry_is_run(entry), is_outdated = best == entry->standing.outdated;
    Text line = text_of(
        "%s%s %s%s", is_outdated ? "older scoring: " : "", best->assisted ? "assisted" : "best",
        menu_print_score(game, entry, best).text, is_level && best->won ? ", won" : "");
    if (is_level && !is_outdated && best->has_effort && game->goals && game->goals->effort)
        text_append(line.text, sizeof line.text, ", %s %" PRId64, game->goals->effort_unit,
                    best->effort);
    pen_wrap(pen, best == entry->standing.best ? INK_GREEN : INK_DIM, "%s\n", line.text);
}

static void write_standing(const Launcher *launcher, Pen *pen) {
    const Game *game = launcher_game(launcher);
    Entry *entry = launcher_entry(launcher);
    const Standing *standing = launcher_standing(launcher, entry);
    if (entry_has_medals(entry, game))
        medals_write_rules(pen, game, standing->medals);
    const Record *bests[] = {standing->best, standing->assisted, standing->outdated};
    for (int index = 0; index < COUNT_OF(bests); index++)
        if (bests[index])
            write_best(launcher, pen, bests[index]);
}

static int count_rows(const Launcher *launcher, const Pen *pen, Passage *write) {
    Pen trial = pen_trial(pen);
    write(launcher, &trial);
    return trial.at.y;
}

// The words take the rows that they need, above and below, and the picture has the rest.
void particulars_draw(Launcher *launcher, Canvas *canvas, Rect area) {
    int air = area.height >= ROOMY_HEIGHT;
    Rect text = {area.x + 1, area.y + air, area.width - 2, area.height - 2 * air};
    Pen above = pen_in(canvas, text), below = above;
    int rows_below = count_rows(launcher, &below, write_standing);
    int rows_above = min_int(count_rows(launcher, &above, write_hint),
                             max_int(1, text.height - rows_below - LEAST_PICTURE_ROWS));
    above.area.height = rows_above;
    below.area = (Rect){text.x, text.y + text.height - rows_below, text.width, rows_below};
    int picture_rows = text.height - rows_above - rows_below - 2 * air;
    if (picture_rows > 0)
        preview_draw(&launcher->preview, canvas,
                     (Rect){area.x, text.y + rows_above + air, area.width, picture_rows}, (Pen){0});
    write_hint(launcher, &above);
    write_standing(launcher, &below);
}
