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

static Text name_breach(const Siege *siege, CreepKind kind) {
    int creeps = siege->breaches[kind].creeps;
    return text_of("%d %s%s", creeps, defense_creep_names[kind],
                   kind == CREEP_BOSS && creeps > 1 ? "es" : "");
}

// The two kinds that took most lives, and a count of the rest.
static Text name_breaches(const Siege *siege) {
    CreepKind worst = defense_worst_breach(siege, CREEP_KINDS);
    CreepKind second = defense_worst_breach(siege, worst);
    int others = -siege->breaches[worst].creeps - siege->breaches[second].creeps;
    for (int kind = 0; kind < CREEP_KINDS; kind++)
        others += siege->breaches[kind].creeps;
    Text first = name_breach(siege, worst);
    if (siege->breaches[second].creeps == 0)
        return first;
    if (others == 0)
        return text_of("%s and %s", first.text, name_breach(siege, second).text);
    return text_of("%s, %s and %d more", first.text, name_breach(siege, second).text, others);
}

static Text advise(const Picture *picture, const Remedy *remedy) {
    int wave = remedy->wave + 1;
    if (!remedy->is_found)
        return text_of("No one kind of tower was found to stop wave %d on a route of %d.", wave,
                       defense_present_route(picture->state));
    if (remedy->count == 0)
        return text_of("These towers stop wave %d if it comes alone and they are up in time.",
                       wave);
    return text_of("%d %s tower%s of rank %d at the mark%s (%dg) would have stopped wave %d.",
                   remedy->count, defense_tower_names[remedy->kind], text_plural(remedy->count),
                   remedy->rank + 1, text_plural(remedy->count), remedy->price, wave);
}

static void write_loss(const Picture *picture) {
    Scene *scene = picture->scene;
    const Siege *siege = picture->state->siege;
    const Remedy *remedy = remedy_of(scene);
    text_append(scene->verdict, sizeof scene->verdict, "Overrun in wave %d: %s got through. %s",
                siege->waves_called, name_breaches(siege).text, advise(picture, remedy).text);
    for (int index = 0; index < remedy->count && !scene->xray; index++)
        board_put(&scene->board, place(picture, remedy->sites[index]), look(LOOK_MISSING));
}

static void write_win(const Picture *picture) {
    Scene *scene = picture->scene;
    const Siege *siege = picture->state->siege;
    int lives = level_number(scene->world->level, DEFENSE_LIVES);
    Text cost = siege->lives == lives ? text_of("and nothing got through")
                                      : text_of("with %d of %d lives left: %s got through",
                                                siege->lives, lives, name_breaches(siege).text);
    text_append(scene->verdict, sizeof scene->verdict, "Held %d wave%s on a route of %d, %s.",
                siege->waves_called, text_plural(siege->waves_called),
                defense_present_route(picture->state), cost.text);
}

void defense_write_verdict(const Picture *picture) {
    picture->scene->verdict[0] = '\0';
    (picture->scene->world->now->outcome == OUTCOME_WON ? write_win : write_loss)(picture);
}
