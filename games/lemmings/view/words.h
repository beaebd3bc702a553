// Phrases that the Next line, the forecasts, the panel and the x-rays share.
#ifndef LEMMINGS_VIEW_WORDS_H
#define LEMMINGS_VIEW_WORDS_H

#include "lemmings/view/view.h"

typedef struct {
    const char *many, *one;
} Verb;

extern const Verb words_ends[END_COUNT];
extern const char *const words_deeds[SKILL_COUNT + 1]; // "digs down"
extern const char *const words_rules[DISPATCH_RULES];  // "nearest on foot"

// "3 ticks"
Text words_count(int count, const char *noun);
// "@"
Tag words_chosen(void);
// "6 get home, 2 drown": the two commonest ends of those who are still in the game.
Text words_outlook(const LemmingsState *present, const Future *future);
// What would come of leaving a job out: "9 would drown".
Text words_loss(Loss loss);
// Why this worker, and why none: each can follow "because".
const char *words_hiring(const Hire *hire);
Text words_vacancy(const LemmingsPicture *picture, const Job *job);

#endif
