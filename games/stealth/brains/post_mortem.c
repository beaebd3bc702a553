#include "stealth/brains/post_mortem.h"

#include "stealth/rules/commands.h"

void stealth_post_mortem(const World *world, const Mind *mind, PostMortem *found) {
    (void)mind;
    const StealthState *game = world->self;
    const Heist *heist = game->heist;
    snprintf(found->account, sizeof found->account,
             "the thief took %d of %d piece%s of loot in %d turn%s", heist->thief.loot,
             game->house.loot.count, text_plural(game->house.loot.count), heist->turn,
             text_plural(heist->turn));
    found->place = world_is_over(world) ? "he was caught" : "he stopped";
    found->at = heist->thief.at;
}

const char *stealth_supply(const World *opening, Command command) {
    const StealthState *game = opening->self;
    static const char *const missiles[] = {
        [ACT_THROW] = "stones", [ACT_SMOKE] = "smoke", [ACT_DART] = "darts"};
    return stealth_count_missiles(&game->heist->thief, command.action) ? missiles[command.action]
                                                                       : NULL;
}
