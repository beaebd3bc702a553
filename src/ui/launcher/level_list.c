#include "ui/launcher/level_list.h"

#include <string.h>

typedef struct {
    EntryKind kind;
    Key key;
    const char *id, *name, *about;
} Pinned;

static const Pinned pinned[] = {
    {ENTRY_SAVED, 'C', "saved game", "Continue", NULL},
    {ENTRY_RANDOM, 'n', "random", "Random", "A new level every time, made from the seed."},
    {ENTRY_DAILY, 'y', "daily game", "Today's game",
     "Made from today's date in UTC, so everyone gets the same one."},
    {ENTRY_RUN, 'u', "endless run", "Run",
     "Generated levels, ever harder, until you lose. The autopilot below is on another."},
    {ENTRY_DAILY_RUN, 'U', "daily run", "Today's run",
     "The run that everyone gets today. The autopilot below is on another level."},
};

static void add_pinned(LevelList *list) {
    const Game *game = list->game;
    const Setting *choice = library_main_choice(game);
    for (const Pinned *row = pinned; row < pinned + COUNT_OF(pinned); row++) {
        Listing level = {RANDOM_LEVEL, game, row->name, "", choice ? choice->fallback : 0};
        Entry entry = {row->kind, row->id, level, row->key, row->about};
        bool is_lacking = (row->kind == ENTRY_SAVED && !list->save) ||
                          (entry_is_run(&entry) && !game->run) ||
                          (entry_is_daily(&entry) && game->sandbox);
        if (row->kind == ENTRY_SAVED && list->save)
            entry.about = list->save->summary;
        if (!is_lacking)
            list->entries[list->count++] = entry;
    }
}

static void add_level(LevelList *list, EntryKind kind, Listing level, Arena *arena) {
    const Entry *last = &list->entries[list->count - 1];
    const char *heading = last->heading;
    if (last->kind != kind || strcmp(last->level.tier, level.tier) != 0) {
        heading = arena_copy_text(
            arena, kind == ENTRY_OWN
                       ? text_of("Your own%s%s", level.tier[0] ? ": " : "", level.tier).text
                   : level.tier[0] ? level.tier
                                   : "Levels");
        list->line_count++;
    }
    list->entries[list->count++] =
        (Entry){kind, level.source, level, .heading = heading, .line = list->line_count++};
}

static void add_shipped(LevelList *list, const Progress *progress, Arena *arena) {
    const Game *game = list->game;
    const Shelf *shelf = catalog_shelf(game);
    for (const ShippedLevel *level = shelf->levels; level < shelf->levels + shelf->level_count;
         level++) {
        bool is_won = standing_is_won(progress, game, level->name);
        list->won += is_won;
        if (!is_won && list->next < 0 && !game->sandbox)
            list->next = list->count;
        add_level(list, ENTRY_SHIPPED, library_describe(game, level->name, level->text, arena),
                  arena);
    }
}

LevelList level_list_make(const App *app, const Game *game, const Save *save, Arena *arena) {
    const Library *library = &app->library;
    int most = COUNT_OF(pinned) + catalog_shelf(game)->level_count + library->count;
    LevelList list = {game, ARENA_ARRAY(arena, Entry, most), .save = save, .next = -1};
    add_pinned(&list);
    list.first_shipped = list.count;
    add_shipped(&list, &app->progress, arena);
    list.first_own = list.count;
    for (int own = 0; own < library->count; own++)
        if (listing_is_for(&library->levels[own], game))
            add_level(&list, ENTRY_OWN, library->levels[own], arena);
    return list;
}

void level_list_forget_standings(LevelList *list) {
    for (int index = 0; index < list->count; index++)
        list->entries[index].is_judged = false;
}

int level_list_find(const LevelList *list, const char *id) {
    for (int index = 0; index < list->count; index++)
        if (strcmp(list->entries[index].id, id) == 0)
            return index;
    return -1;
}

int level_list_find_kind(const LevelList *list, EntryKind kind) {
    for (int index = 0; index < list->count; index++)
        if (list->entries[index].kind == kind)
            return index;
    return -1;
}

const Entry *level_list_random(const LevelList *list) {
    return &list->entries[level_list_find_kind(list, ENTRY_RANDOM)];
}

int level_list_opening(const LevelList *list) {
    return list->next >= 0 ? list->next : list->first_shipped;
}

int level_list_step(const LevelList *list, int index, int step) {
    int levels = list->count - list->first_shipped;
    int place = index < list->first_shipped ? levels : index - list->first_shipped;
    place = wrap_int(place + step, levels + 1);
    return place == levels ? level_list_find_kind(list, ENTRY_RANDOM) : list->first_shipped + place;
}

int level_list_leap(const LevelList *list, int index, int step) {
    do
        index = wrap_int(index + step, list->count);
    while (index > 0 && list->entries[index].heading == list->entries[index - 1].heading);
    return index;
}
