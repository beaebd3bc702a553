#include "defense/view/herald.h"

#include "defense/rules/waves.h"

typedef enum { DETAIL_TRAITS, DETAIL_HEALTH, DETAIL_GOALS, DETAIL_GLYPHS, DETAILS } Detail;

static const struct {
    bool has_trait, has_health, has_name;
} details[DETAILS] = {
    [DETAIL_TRAITS] = {true, true, true},
    [DETAIL_HEALTH] = {false, true, true},
    [DETAIL_GOALS] = {false, false, true},
    [DETAIL_GLYPHS] = {false, false, false},
};

static const char *const traits[CREEP_KINDS] = {
    [CREEP_PLAIN] = "",
    [CREEP_FAST] = ", quick",
    [CREEP_SWARM] = ", tightly packed",
    [CREEP_ARMOURED] = ", snipers pierce them",
    [CREEP_FLYING] = ", over the walls",
    [CREEP_WARY] = ", round your fire",
    [CREEP_BOSS] = ", armour, takes 8 lives",
};

static void write_group(Pen *pen, const Group *group, Detail detail) {
    pen_print(pen, INK_PLAIN | STYLE_BOLD, "%d ", group->count);
    if (details[detail].has_name)
        pen_print(pen, INK_PLAIN | STYLE_BOLD, "%s", defense_creep_names[group->kind]);
    else
        pen_glyph(pen, defense_creep_glyph(group->kind));
    if (details[detail].has_health)
        pen_print(pen, INK_DIM, " (%d health%s)", group->health,
                  details[detail].has_trait ? traits[group->kind] : "");
    if (group->destination != ANY_GOAL)
        pen_print(pen, INK_GREEN, " to %s%s", details[detail].has_health ? "goal " : "",
                  defense_goal_names[group->destination]);
}

static void write_wave(Pen *pen, const Wave *wave, Detail detail) {
    for (const Group *group = wave->groups; group < wave->groups + wave->group_count; group++) {
        pen_print(pen, INK_DIM, "%s", group > wave->groups ? " + " : "");
        write_group(pen, group, detail);
    }
}

static bool fits(const Pen *pen, const Wave *wave, Detail detail) {
    Pen trial = pen_trial(pen);
    write_wave(&trial, wave, detail);
    return pen_columns_left(&trial) > 0;
}

static void write_wave_to_fit(Pen *pen, const Wave *wave) {
    Detail detail = DETAIL_TRAITS;
    while (detail + 1 < DETAILS && !fits(pen, wave, detail))
        detail++;
    write_wave(pen, wave, detail);
}

void defense_herald_wave(Pen *pen, const DefenseState *state) {
    int index = state->siege->waves_called;
    Wave wave = defense_wave(&state->layout, index);
    pen_print(pen, INK_DIM, "Wave %d brings ", index + 1);
    write_wave_to_fit(pen, &wave);
}

static Text count_off(const Wave *waves, int count) {
    Text counted = {""};
    for (const Wave *wave = waves; wave < waves + count; wave++)
        for (const Group *group = wave->groups; group < wave->groups + wave->group_count; group++)
            text_append(counted.text, sizeof counted.text, "%s%d %s",
                        group > wave->groups ? "+"
                        : wave > waves       ? ", "
                                             : " ",
                        group->count, defense_creep_names[group->kind]);
    return counted;
}

// "mixed, swarm": as many as fit whole.
static Text name_waves(const Wave *waves, int count, int columns) {
    Text names = {""};
    for (int index = 0; index < count; index++) {
        Text longer =
            text_of("%s%s %s", names.text, index > 0 ? "," : "", defense_wave_name(&waves[index]));
        if (text_width(longer.text) > columns)
            break;
        names = longer;
    }
    return names;
}

void defense_list_waves(Pen *pen, const DefenseState *state) {
    Wave waves[PREVIEW_WAVES];
    int count = 0, next = state->siege->waves_called;
    for (; next + count < defense_end_of_waves_in_sight(state); count++)
        waves[count] = defense_wave(&state->layout, next + count);
    static const char lead[] = "  then";
    int columns = pen_columns_left(pen) - text_width(lead);
    Text list = count_off(waves, count);
    if (text_width(list.text) > columns)
        list = name_waves(waves, count, columns);
    pen_print(pen, INK_DIM, "%s", list.text[0] ? lead : "");
    pen_print(pen, INK_PLAIN, "%s", list.text);
}
