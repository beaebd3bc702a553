#include "ui/launcher/launcher_keys.h"

static void choose_game(Launcher *launcher, int game) {
    launcher->game = wrap_int(game, catalog_count);
    launcher->save = NO_SAVE;
    launcher->shows_level = false;
    launcher->preview_is_stale = true;
}

static void choose_entry(Launcher *launcher, int entry) {
    launcher_picks(launcher)->entry = entry;
    launcher->shows_level = launcher->preview_is_stale = true;
}

static void show_list(Launcher *launcher, bool shown) {
    launcher->shows_list = shown;
    launcher->save = NO_SAVE;
    launcher->shows_level = false;
    launcher->preview_is_stale = true;
}

static Point step_of(Press press) {
    if (press.key == PRESS_ARROW)
        return direction_offset(press.direction);
    return (Point){(press.key == CLICK_RIGHT) - (press.key == CLICK_LEFT), sign_int(press.lines)};
}

// The first screen's menu has the games, below Continue if there is anything to continue.
enum { CONTINUE_ITEM = CLICK_CONTINUE - CLICK_FIRST_GAME };

static void choose_item(Launcher *launcher, int item) {
    int first = launcher->saves.count > 0 ? CONTINUE_ITEM : 0;
    item = first + wrap_int(item - first, catalog_count - first);
    if (item == CONTINUE_ITEM)
        launcher_choose_save(launcher, 0);
    else
        choose_game(launcher, item);
}

static void take_on_front(Launcher *launcher, Press press) {
    const Picks *picks = launcher_picks(launcher);
    Point step = step_of(press);
    int item = launcher->save != NO_SAVE ? CONTINUE_ITEM : launcher->game;
    int clicked = press.key - CLICK_FIRST_GAME;
    if (clicked == item)
        launcher->launch = LAUNCH_PLAY;
    else if (clicked >= CONTINUE_ITEM && clicked < catalog_count)
        choose_item(launcher, clicked);
    else if (step.y)
        choose_item(launcher, item + step.y);
    else if (step.x && item == CONTINUE_ITEM)
        launcher_choose_save(launcher, launcher->save + step.x);
    else if (step.x)
        choose_entry(launcher, level_list_step(&picks->list, picks->entry, step.x));
    else if (press.key == KEY_FOR_LIST)
        show_list(launcher, true);
    else if (press.key == 'q' || press.key == PRESS_ESCAPE)
        launcher->launch = LAUNCH_QUIT;
}

static void take_in_list(Launcher *launcher, Press press) {
    const Picks *picks = launcher_picks(launcher);
    const LevelList *list = &picks->list;
    Point step = step_of(press);
    int clicked = press.key - CLICK_FIRST_ENTRY;
    if (clicked == picks->entry)
        launcher->launch = LAUNCH_PLAY;
    else if (clicked >= 0 && clicked < list->count)
        choose_entry(launcher, clicked);
    else if (press.kind == PRESSED_SCROLL)
        choose_entry(launcher, clamp_int(picks->entry + press.lines, 0, list->count - 1));
    else if (step.y)
        choose_entry(launcher, press.far ? level_list_leap(list, picks->entry, step.y)
                                         : wrap_int(picks->entry + step.y, list->count));
    else if (step.x)
        choose_game(launcher, launcher->game + step.x);
    else if (press.key == 'q' || press.key == PRESS_ESCAPE || press.key == KEY_FOR_LIST)
        show_list(launcher, false);
}

// The pinned entries and the user's own levels each have a key, wherever the list stands.
static bool take_short_cut(Launcher *launcher, Key key) {
    const LevelList *list = &launcher_picks(launcher)->list;
    int entry = key == KEY_FOR_OWN_LEVELS ? level_list_find_kind(list, ENTRY_OWN) : -1;
    for (int index = 0; index < list->first_shipped; index++)
        entry = list->entries[index].key == key ? index : entry;
    if (entry < 0)
        return false;
    show_list(launcher, true);
    choose_entry(launcher, entry);
    return true;
}

// Bests are kept apart by their settings, so every standing must be looked up again.
static void change_main_choice(Launcher *launcher) {
    const Setting *setting = library_main_choice(launcher_game(launcher));
    Picks *picks = launcher_picks(launcher);
    if (!setting)
        return;
    int own = launcher_entry(launcher)->level.main_choice;
    int choice = wrap_int((picks->choice < 0 ? own : picks->choice) + 1,
                          word_count_choices(setting->choices));
    picks->choice = choice == own ? -1 : choice;
    level_list_forget_standings(&picks->list);
}

static bool take_pick(Launcher *launcher, Key key) {
    Picks *picks = launcher_picks(launcher);
    int brains = game_brain_count(launcher_game(launcher));
    switch (key) {
    case 'b': picks->brain = wrap_int(picks->brain + 1, brains); break;
    case 'v': picks->opponent_in_race = wrap_int(picks->opponent_in_race + 1, brains); break;
    case 'm': change_main_choice(launcher); break;
    default: return false;
    }
    launcher->preview_is_stale |= key != 'v';
    launcher->shows_picks |= !launcher->shows_list;
    return true;
}

static void write_own_keys(Pen *pen) {
    pen_print(pen, INK_SKY | STYLE_BOLD, "In the launcher\n");
    help_entry(pen, "Enter  Tab", "play; watch the autopilot");
    help_entry(pen, "c  m", "the list of levels; the game's main choice, such as the opponent");
    help_entry(pen, "n  y  u  U", "a random level; today's game; a run; today's run");
    help_entry(pen, "C  o  p", "continue; your own levels; the replay of your best");
    help_entry(pen, "r  b  v", "race two brains; pick the brain; pick its rival");
    help_entry(pen, "t  e", "the lessons; the editor");
    pen_print(pen, INK_PLAIN, "\n");
}

static bool take_common_key(Launcher *launcher, Key key) {
    switch (key) {
    case PRESS_ENTER: launcher->launch = LAUNCH_PLAY; break;
    case PRESS_TAB: launcher->launch = LAUNCH_WATCH; break;
    case 'e': launcher->launch = LAUNCH_EDIT; break;
    case 't': launcher->launch = LAUNCH_TOUR; break;
    case 'r': launcher->launch = LAUNCH_RACE; break;
    case KEY_FOR_REPLAY: launcher->launch = LAUNCH_REPLAY; break;
    case ' ': launcher->base.paused ^= true; break;
    case '?':
        launcher->help = (Help){.write_preface = write_own_keys};
        launcher->shows_help = true;
        break;
    default: return take_pick(launcher, key) || take_short_cut(launcher, key);
    }
    return true;
}

Leftover launcher_take(void *self, Press press) {
    Launcher *launcher = self;
    if (press_is_motion(press) || press.kind == PRESSED_PASTE)
        return LEFT_NOTHING;
    if (launcher->shows_help) {
        launcher->shows_help = help_take(&launcher->help, press);
        return LEFT_NOTHING;
    }
    if (press.kind != PRESSED_BUTTON && !take_common_key(launcher, press.key))
        (launcher->shows_list ? take_in_list : take_on_front)(launcher, press);
    bool is_urgent = launcher->preview_is_stale || launcher->launch != LAUNCH_NOTHING;
    return is_urgent ? LEFT_URGENT : LEFT_NOTHING;
}
