// Par is what the default brain makes of the same level, seed and opponent. It is played out in the
// screen's spare time, and outlasts its game, so a player who moves on at once still gets the
// medal.
#ifndef UI_PLAY_RESULT_PAR_QUEUE_H
#define UI_PLAY_RESULT_PAR_QUEUE_H

#include "engine/progress.h"
#include "engine/rehearsal.h"
#include "ui/play/result/reckoning.h"

// Of processor time. A par that needs more is given up; it gets longer if a medal hangs on it.
enum { PAR_SECONDS = 10, PAR_SECONDS_FOR_A_MEDAL = 30 };

typedef struct ParJob ParJob;

// Zeroed, it is empty.
typedef struct {
    ParJob *newest;
    double most_seconds; // optional: in place of both limits
} ParQueue;

// A time in which par may be worked on.
typedef struct {
    Microseconds end; // or NEVER
    Patience patience;
} Lull;

// Sets out to find par for the game that the match has played. Returns the brain's match, for the
// caller to give it the same options; NULL if there can be none.
Match *par_queue_add(ParQueue *queue, const Match *played);
// The medal is to be added to this record if the feat matches the par that was added last.
void par_queue_claim(ParQueue *queue, Record record, Feat feat);
bool par_queue_has_claims(const ParQueue *queue);
// Works on one par. While `on_show` is waiting for its par, that is the newest, and it is filled
// in. Returns whether one was finished, so that there may be more to do.
bool par_queue_work(ParQueue *queue, Lull lull, Progress *progress, Reckoning *on_show);
void par_queue_close(ParQueue *queue);

#endif
