// What a level file may say, and its limits.
#ifndef LEMMINGS_LEVEL_FORMAT_H
#define LEMMINGS_LEVEL_FORMAT_H

enum { MAX_LEMMINGS = 1000, MAX_HATCHES = 64, MAX_GEMS = 200, MAX_STOCK = 999, MAX_RATE = 99 };
enum { LATEST_ORDER = 99999 }; // the last tick for which an order can be held

// The rows of the game's table of settings.
// clang-format off
enum {
    LEVEL_COUNT, LEVEL_SAVE, LEVEL_RATE, LEVEL_DISPATCH, LEVEL_WHISTLE,
    STOCK_CLIMB, STOCK_FLOAT, STOCK_BOMB, STOCK_BLOCK, STOCK_BUILD, STOCK_BASH, STOCK_MINE, STOCK_DIG,
    LEVEL_TOLL, LEVEL_SWIFT, LEVEL_PATIENT, LEVEL_REDRAWN,
};
// clang-format on

typedef enum { DISPATCH_STRAIGHT, DISPATCH_FLOOD, DISPATCH_OPTIMAL, DISPATCH_RULES } DispatchRule;

#endif
