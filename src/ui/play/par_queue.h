// The pars that are still to be worked out. They outlast their games, so that a player who moves on
// at once still gets the medal.
#ifndef UI_PLAY_PAR_QUEUE_H
#define UI_PLAY_PAR_QUEUE_H

typedef struct ParJob ParJob;

// Zeroed, it is empty.
typedef struct {
    ParJob *newest;
} ParQueue;

#endif
