// What to buy next. Each wave in sight is set against the damage that the towers can do to it, and
// every possible purchase is scored by the risk that it removes for its price.
#ifndef DEFENSE_MARKET_H
#define DEFENSE_MARKET_H

#include "defense/planner.h"

enum { PREVIEW_WAVES = 3 };

// A swap sells an arrow tower and builds a better kind in its place.
typedef enum { DEAL_WALL, DEAL_BUILD, DEAL_UPGRADE, DEAL_SWAP, DEALS } Deal;

typedef struct {
    Deal deal;
    TowerKind kind;
    Tile tile;
    int price;
    int walls;     // of DEAL_WALL: this is the first of so many that pay off together
    int64_t value; // risk removed, for each gold
} Offer;

typedef struct {
    int wave;          // its index
    int cover_percent; // the damage expected on its weakest lane, against its health
} Threat;

typedef struct {
    Offer offers[DEALS * TOWER_KINDS]; // the best of each sort, best first
    int offer_count;
    Threat threats[PREVIEW_WAVES + 1]; // the wave on the board, if any, and those in the preview
    int threat_count;
    struct Ledger *ledger;
} Market;

void defense_open_market(Market *market, Size size, Arena *arena);
// Only the walls of the plan, which may be NULL, ever change a route. Lists nothing if cancelled.
void defense_list_offers(Market *market, const Defense *defense, const Plan *plan, Budget *budget);

#endif
