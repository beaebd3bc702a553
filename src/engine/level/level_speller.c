#include "engine/level/level_speller.h"

#include <string.h>
#include <strings.h>

#include "engine/catalog.h"
#include "engine/level/block.h"
#include "engine/level/level_reader.h"

static bool mentions(const char *text, const char *name) {
    for (; *text; text++)
        if (strncasecmp(text, name, strlen(name)) == 0)
            return true;
    return false;
}

static bool is_named_by_level(Level *level, const char *name) {
    for (int index = 0; level->game->settings[index].key; index++) {
        const char *text;
        for (int line = 0; (text = setting_print(&level->game->settings[index],
                                                 &level->values[index], line, &level->arena));
             line++)
            if (mentions(text, name))
                return true;
    }
    return false;
}

// A block can build only on those before it.
static void write_shipped_blocks(Level *level, const char *key, FILE *out) {
    const ShippedLevel *blocks = catalog_shelf(level->game)->blocks;
    int count = level_count_shipped_blocks(level->game);
    bool *is_needed = ARENA_ARRAY(&level->arena, bool, count);
    for (int index = count - 1; index >= 0; index--) {
        is_needed[index] = is_named_by_level(level, blocks[index].name);
        for (int later = index + 1; later < count; later++)
            is_needed[index] |=
                is_needed[later] && mentions(blocks[later].text, blocks[index].name);
    }
    for (int index = 0; index < count; index++) {
        if (is_needed[index]) {
            Block block = block_read_text(blocks[index].text, &level->arena);
            fprintf(out, "%s %s\n", key, block.text);
        }
    }
}

static void write_setting(Level *level, int index, FILE *out) {
    const Setting *setting = &level->game->settings[index];
    SettingValue value = level->values[index];
    value.given |= setting_has_default(setting);
    if (setting->kind == SETTING_BLOCK && !level->is_spelt_out)
        write_shipped_blocks(level, setting->key, out);
    const char *text;
    for (int line = 0; (text = setting_print(setting, &value, line, &level->arena)); line++)
        fprintf(out, "%s %s\n", setting->key, text);
}

static void write_text(const char *key, const char *text, FILE *out) {
    if (text[0])
        fprintf(out, "%s %s\n", key, text);
}

void level_spell_out(const Level *level, FILE *out) {
    const Game *game = level->game;
    Level full = *level;
    full.arena = (Arena){0};
    if (game->spell_out)
        game->spell_out(&full);
    write_text("type", level->is_foreign ? game->foreign_type : game->name, out);
    write_text("name", level->name, out);
    write_text("hint", level->hint, out);
    write_text("tier", level->tier, out);
    for (int index = 0; game->settings[index].key; index++)
        write_setting(&full, index, out);
    fputs("map\n", out);
    for (Tile row = 0; row < size_area(level->size); row += level->size.width)
        fprintf(out, "%.*s\n", level->size.width, &level->tiles[row]);
    level_free(&full);
}
