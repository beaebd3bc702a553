// The words of a `kind` block. Each list numbers the rows of its glossary.
#ifndef STEALTH_LEVEL_VOCABULARY_H
#define STEALTH_LEVEL_VOCABULARY_H

#include "engine/level/glossary.h"

// The lines directly under `kind`, besides the mind.
typedef enum {
    TRAIT_LIKE,
    TRAIT_GLYPH,
    TRAIT_HEALTH,
    TRAIT_SIGHT,
    TRAIT_CONE,
    TRAIT_NEAR,
    TRAIT_SCENT,
    TRAIT_PACE,
    TRAIT_ARROWS,
    TRAIT_SWEEP,
    TRAIT_IS,
    TRAIT_SAY,
    TRAIT_TALK,
    TRAIT_SILENT,
    TRAIT_COUNT,
} Trait;

typedef enum {
    NODE_TREE,
    NODE_SELECTOR,
    NODE_SEQUENCE,
    NODE_PARALLEL,
    NODE_NOT,
    NODE_REPEAT,
    NODE_COOLDOWN,
    NODE_IF,
    NODE_DO,
    NODE_STEER,
    NODE_PATTERN,
    NODE_UTILITY,
    NODE_MACHINE,
    NODE_PLANNER,
    NODE_BORROW,
    NODE_COUNT,
} NodeWord;

// The lines that go under `utility`, `machine`, `planner` and `talk`.
typedef enum {
    PART_INERTIA,
    PART_OPTION,
    PART_WEIGHT,
    PART_CONSIDER,
    PART_STATE,
    PART_WHEN,
    PART_GOAL,
    PART_WANTS,
    PART_ACTION,
    PART_COST,
    PART_NEEDS,
    PART_GIVES,
    PART_LINE,
    PART_REPLY,
    PART_TELLS,
    PART_COUNT,
} Part;

// What a guard can tell about himself and what he knows. Each is a number that is never negative,
// and as a condition it holds unless that is 0.
typedef enum {
    MEASURE_FOE_SEEN,
    MEASURE_GLIMPSE,
    MEASURE_IN_REACH,
    MEASURE_SCENT,
    MEASURE_NOISE,
    MEASURE_CURIOUS,
    MEASURE_SUSPICIOUS,
    MEASURE_HOSTILE,
    MEASURE_BADLY_HURT,
    MEASURE_ARMED,
    MEASURE_FLAME,
    MEASURE_LAMP_OUT,
    MEASURE_LIT_LAMP,
    MEASURE_MAN_DOWN,
    MEASURE_BELL,
    MEASURE_RACK,
    MEASURE_SABOTAGE,
    MEASURE_ALARM_RAISED,
    MEASURE_HEALTH,
    MEASURE_ARROWS,
    MEASURE_DISTANCE,
    MEASURE_ALLIES,
    MEASURE_RANK,
    MEASURE_STONES,
    MEASURE_NEWS_AGE,
    MEASURE_LAST_CALL,
    MEASURE_LAST_FRIGHT,
    MEASURE_LAST_TALK,
    MEASURE_DICE,
    MEASURE_COUNT,
} Measure;

typedef enum {
    DEED_PATROL,
    DEED_WALK_ROUND,
    DEED_PAUSE,
    DEED_SWEEP,
    DEED_WAIT,
    DEED_TURN,
    DEED_STARE,
    DEED_FACE_NOISE,
    DEED_GO_TO_NOISE,
    DEED_PEER,
    DEED_SHRUG,
    DEED_LISTEN,
    DEED_PICK_SPOT,
    DEED_GO_TO_SPOT,
    DEED_WATCH,
    DEED_CHASE,
    DEED_LUNGE,
    DEED_STRIKE,
    DEED_SHOOT,
    DEED_RELOAD,
    DEED_RUN_AWAY,
    DEED_TAKE_COVER,
    DEED_SHOUT,
    DEED_CALL,
    DEED_SQUEAK,
    DEED_SAY,
    DEED_RING_BELL,
    DEED_FETCH_WEAPON,
    DEED_TAKE_WEAPON,
    DEED_ROUSE,
    DEED_TAKE_FLAME,
    DEED_STRIKE_FLINT,
    DEED_RELIGHT,
    DEED_STEER, // these two are nodes of their own, and not written after `do`
    DEED_PATTERN,
    DEED_COUNT,
} DeedWord;

typedef enum {
    TARGET_THIEF,
    TARGET_AHEAD,
    TARGET_BESIDE,
    TARGET_PINCER,
    TARGET_SHY,
    TARGET_POST,
    TARGET_AWAY,
    TARGET_FLOCK,
    TARGET_COUNT,
} Target;

// When a guard speaks.
typedef enum {
    LINE_GLIMPSE,
    LINE_HEARD,
    LINE_HEARD_STEPS,
    LINE_HEARD_AGAIN,
    LINE_NOT_FOOLED,
    LINE_ONLY_A_STONE,
    LINE_ONLY_A_RAT,
    LINE_NOTHING,
    LINE_SPOTTED,
    LINE_COMING,
    LINE_KEEP_WATCH,
    LINE_LOST_HIM,
    LINE_HE_WENT,
    LINE_TAKE_EXIT,
    LINE_OLD_HIDEOUT,
    LINE_FOUND_HIDING,
    LINE_GIVE_UP,
    LINE_BODY,
    LINE_HURT,
    LINE_HELP,
    LINE_RELOAD,
    LINE_SQUEAK,
    LINE_SPOILED,
    LINE_ROUSED,
    LINE_COUNT,
} Line;

// What can pass between two who talk.
typedef enum { NEWS_SIGHTING, NEWS_LAMP, NEWS_BODY, NEWS_SABOTAGE, NEWS_STONES, NEWS_COUNT } News;

extern const Glossary stealth_traits;
extern const Glossary stealth_nodes;
extern const Glossary stealth_parts;
extern const Glossary stealth_measures;
extern const Glossary stealth_deeds;
extern const Glossary stealth_targets;
extern const Glossary stealth_curves;
extern const Glossary stealth_lines;
extern const Glossary stealth_news;
extern const Glossary *const stealth_glossaries[]; // ends with NULL

#endif
