#include "defense/brains/post_mortem.h"

#include "defense/rules/commands.h"
#include "defense/rules/waves.h"

void defense_post_mortem(const World *world, const Mind *mind, PostMortem *found) {
    (void)mind;
    const DefenseState *state = world->self;
    const Siege *siege = state->siege;
    const Happenings *recent = world->happenings;
    found->progress = siege->earned;
    snprintf(found->account, sizeof found->account,
             "it held until wave %d, with %d tower%s and a route of %d", siege->waves_called,
             siege->tower_count, text_plural(siege->tower_count), defense_present_route(state));
    for (int age = recent->count; age > 0; age--) {
        Happening past = recent->ring[(recent->next - age + MOST_HAPPENINGS) % MOST_HAPPENINGS];
        if (past.kind == HAPPENING_LEAK) {
            found->place = "the last creep got through";
            found->at = past.at;
        }
    }
}

const char *defense_supply(const World *opening, Command command) {
    const DefenseState *state = opening->self;
    bool is_for_sale = command.action == DEFENSE_BUILD && state->layout.for_sale[command.value];
    return is_for_sale ? defense_tower_names[command.value] : NULL;
}
