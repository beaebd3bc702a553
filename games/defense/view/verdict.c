#include "defense/view/verdict.h"

// The search takes many ticks of play, so it is made once for each ending.
static const Remedy *remedy_of(const Scene *scene) {
    DefenseView *memory = scene->view->memory;
    if (!memory->has_remedy || memory->remedy_revision != scene->world->revision)
        memory->remedy = defense_find_remedy(scene->world);
    memory->has_remedy = true;
    memory->remedy_revision = scene->world->revision;
    return &memory->remedy;
}

static Text name_breach(const Breach *breaches, CreepKind kind) {
    int creeps = breaches[kind].creeps;
    return text_of("%d %s%s", creeps, defense_creep_names[kind],
                   kind == CREEP_BOSS && creeps > 1 ? "es" : "");
}

// The two kinds that took most lives, and a count of the rest.
static Text name_breaches(const Breach *breaches) {
    CreepKind worst = defense_worst_breach(breaches, CREEP_KINDS);
    CreepKind second = defense_worst_breach(breaches, worst);
    int others = -breaches[worst].creeps - breaches[second].creeps;
    for (int kind = 0; kind < CREEP_KINDS; kind++)
        others += breaches[kind].creeps;
    Text first = name_breach(breaches, worst);
    if (breaches[second].creeps == 0)
        return first;
    if (others == 0)
        return text_of("%s and %s", first.text, name_breach(breaches, second).text);
    return text_of("%s, %s and %d more", first.text, name_breach(breaches, second).text, others);
}

static Text name_towers(const DefenseState *state) {
    int counts[TOWER_KINDS] = {0};
    for (int index = 0; index < state->siege->tower_count; index++)
        counts[state->towers[index].kind]++;
    Text list = {""};
    for (int kind = 0; kind < TOWER_KINDS; kind++)
        if (counts[kind] > 0)
            text_append(list.text, sizeof list.text, "%s%d %s", list.text[0] ? ", " : "",
                        counts[kind], defense_tower_names[kind]);
    return list;
}

static Text recount_loss(const Siege *siege) {
    const WaveToll *worst = &siege->worst_toll;
    Text cost = text_of("%d %s, to %s", worst->lives, worst->lives == 1 ? "life" : "lives",
                        name_breaches(worst->breaches).text);
    if (worst->wave == siege->leak_wave)
        return text_of("Overrun by wave %d, which cost most: %s.", worst->wave + 1, cost.text);
    return text_of("Overrun by wave %d's %s creeps. Wave %d cost most: %s.", siege->leak_wave + 1,
                   defense_creep_names[siege->leak_kind], worst->wave + 1, cost.text);
}

static Text advise(const Picture *picture, const Remedy *remedy) {
    int wave = remedy->wave + 1;
    if (!remedy->is_found)
        return text_of("No one kind of tower was found to stop wave %d on a route of %d.", wave,
                       defense_present_route(picture->state));
    if (remedy->count == 0)
        return text_of("Your towers (%s) stop wave %d alone, if up in time.",
                       name_towers(picture->state).text, wave);
    return text_of("%d %s tower%s of rank %d at the mark%s (%dg) would have stopped wave %d.",
                   remedy->count, defense_tower_names[remedy->kind], text_plural(remedy->count),
                   remedy->rank + 1, text_plural(remedy->count), remedy->price, wave);
}

static void write_loss(const Picture *picture) {
    Scene *scene = picture->scene;
    const Siege *siege = picture->state->siege;
    const Remedy *remedy = remedy_of(scene);
    text_append(scene->verdict, sizeof scene->verdict, "%s %s", recount_loss(siege).text,
                advise(picture, remedy).text);
    for (int index = 0; index < remedy->count && !scene->xray; index++)
        board_put(&scene->board, place(picture, remedy->sites[index]), look(LOOK_MISSING));
}

static void write_win(const Picture *picture) {
    Scene *scene = picture->scene;
    const Siege *siege = picture->state->siege;
    int lives = level_number(scene->world->level, DEFENSE_LIVES);
    Text cost = siege->lives == lives
                    ? text_of("and nothing got through")
                    : text_of("with %d of %d lives left: %s got through", siege->lives, lives,
                              name_breaches(siege->breaches).text);
    text_append(scene->verdict, sizeof scene->verdict, "Held %d wave%s on a route of %d, %s.",
                siege->waves_called, text_plural(siege->waves_called),
                defense_present_route(picture->state), cost.text);
}

void defense_write_verdict(const Picture *picture) {
    picture->scene->verdict[0] = '\0';
    (picture->scene->world->now->outcome == OUTCOME_WON ? write_win : write_loss)(picture);
}
