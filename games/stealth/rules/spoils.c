#include "stealth/rules/spoils.h"

#include "stealth/rules/state.h"

// The fence pays more for what nobody saw taken.
enum { LOOT_PRICE = 10, UNSEEN_LOOT_PRICE = 15 };

void stealth_carry(const World *world, Kit *kit) {
    const Heist *heist = ((const StealthState *)world->self)->heist;
    const Thief *thief = &heist->thief;
    kit->purse += thief->loot * (heist->seen_ticks ? LOOT_PRICE : UNSEEN_LOOT_PRICE);
    kit->amounts[STEALTH_HEALTH] = thief->health;
    kit->amounts[STEALTH_STONES] = thief->stones;
    kit->amounts[STEALTH_SMOKE] = thief->smoke;
    kit->amounts[STEALTH_DARTS] = thief->darts;
    kit->amounts[STEALTH_SHOES] = thief->soft_steps;
}
