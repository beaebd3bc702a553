// The numbers that make each difficulty what it is.
#ifndef STEALTH_AGENTS_DIFFICULTY_H
#define STEALTH_AGENTS_DIFFICULTY_H

typedef enum { EASY, NORMAL, HARD, ADAPTIVE } Difficulty;

typedef struct {
    int thief_health;
    int extra_sight;
    int search_turns;
    int glimpse_alertness, clear_alertness; // gained in a turn of each kind of sighting
} Keenness;

extern const Keenness stealth_keenness[];            // for all but ADAPTIVE
extern const char *const stealth_difficulty_names[]; // ends with NULL

#endif
