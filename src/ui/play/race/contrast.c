#include "ui/play/race/contrast.h"

#include <stdlib.h>
#include <string.h>

#include "engine/observation.h"

Contrast contrast_of_sources(const LevelSource *first, const LevelSource *second) {
    Contrast contrast = {strcmp(level_source_name(first), level_source_name(second)) != 0};
    for (int index = 0; index < first->override_count; index++)
        contrast.in_setting[index] =
            strcmp(first->overrides[index].value, second->overrides[index].value) != 0;
    return contrast;
}

static bool has_settings(const Contrast *contrast) {
    for (int index = 0; index < MAX_OVERRIDES; index++)
        if (contrast->in_setting[index])
            return true;
    return false;
}

ContestantLabel contrast_label(const Contrast *contrast, const LevelSource *source,
                               const Brain *brain) {
    ContestantLabel label;
    char parts[sizeof label.text] = "";
    if (contrast->in_level)
        text_append(parts, sizeof parts, ", %s", source->name);
    if (contrast->in_brain || (!contrast->in_level && !has_settings(contrast)))
        text_append(parts, sizeof parts, ", %s", brain->name);
    for (int index = 0; index < source->override_count; index++)
        if (contrast->in_setting[index])
            text_append(parts, sizeof parts, ", %s %s", source->overrides[index].key,
                        source->overrides[index].guest ? source->overrides[index].guest->name
                                                       : source->overrides[index].value);
    text_printable(label.text, sizeof label.text, parts + strlen(", "));
    return label;
}

static void drop_key(char *observation, const char *key) {
    char *found = strstr(observation, text_of("\"%s\":", key).text);
    const char *rest = found ? found + strcspn(found, ",}") : NULL;
    if (found)
        memmove(found, rest, strlen(rest) + 1);
}

// The caller frees it. NULL if memory has run out.
static char *observe(const Contrast *contrast, const LevelSource *source, const Match *match) {
    char *observation = NULL;
    size_t length;
    FILE *out = open_memstream(&observation, &length);
    if (!out)
        return NULL;
    observation_write(&match->world, 0, NULL, match_result(match), out);
    fclose(out);
    for (int index = 0; index < source->override_count && observation; index++)
        if (contrast->in_setting[index])
            drop_key(observation, source->overrides[index].key);
    return observation;
}

bool contrast_shows(const Contrast *contrast, const LevelSource *source, const Match *first,
                    const Match *second) {
    char *one = observe(contrast, source, first), *other = observe(contrast, source, second);
    bool differs = !one || !other || strcmp(one, other) != 0;
    free(one);
    free(other);
    return differs;
}
