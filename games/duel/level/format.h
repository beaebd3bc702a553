// What a level file may hold.
#ifndef DUEL_LEVEL_FORMAT_H
#define DUEL_LEVEL_FORMAT_H

enum { DUEL_SETTING_OPPONENT, DUEL_SETTING_TRAIL };
enum { DUEL_TRAIL_FOREVER, DUEL_TRAIL_SNAKE };

// The choices of `opponent`: the game's brains, in order, and a person.
enum {
    DUEL_RANDOM,
    DUEL_HUGGER,
    DUEL_TERRITORY,
    DUEL_MCTS,
    DUEL_MASTER,
    DUEL_HUMAN,
    DUEL_PLAYER_COUNT
};

enum { DUEL_WALL = '#', DUEL_MOST_SIDE = 60 };

// The tile on which a seat starts, which is also its name.
static inline char duel_digit(int seat) {
    return seat ? '2' : '1';
}

#endif
