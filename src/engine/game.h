// The interface between a game and everything else. The tables drive the key bindings, the help,
// the legend and level validation, so those cannot drift apart.
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "core/json.h"
#include "core/random.h"
#include "engine/command.h"
#include "engine/goals.h"
#include "engine/input.h"
#include "engine/level/setting.h"
#include "engine/picture/effect.h"

typedef struct Game Game;
typedef struct Level Level;
typedef struct Mind Mind;
typedef struct View View;
typedef struct Scene Scene;
typedef struct Xray Xray;
typedef struct Subcommand Subcommand;
typedef struct Program Program;
typedef struct Dialect Dialect;
typedef struct PostMortem PostMortem;
typedef struct RunRules RunRules;
typedef struct Lore Lore;

typedef enum { LAYER_PATHS, LAYER_FIELD, LAYER_VIEW, LAYER_THOUGHTS, LAYER_COUNT } Layer;

// A set of layers.
typedef unsigned Layers;
#define LAYER_BIT(layer) (1U << (layer))
#define ALL_LAYERS (LAYER_BIT(LAYER_COUNT) - 1)

typedef struct {
    const char *name;
    const char *summary; // one short sentence
    // The next move, or a zeroed command to let the tick pass. It uses only what a player could
    // see. Anything slow spends from the mind's budget, and the game may be drawn meanwhile.
    Command (*choose)(Mind *mind, const World *world);
    const Program *program; // of a bot, which has no `choose`
    const Lore *lore;       // of a brain that learns from one game for the next
} Brain;

typedef struct {
    const char *symbols; // as written in a level; '.' is always allowed
    const char *meaning;
    const Glyph *glyph; // in the editor; NULL shows the letter
    bool is_unique;     // a level has one of each letter at most
} TileKind;

// A key that the game's `interpret` is given.
typedef struct {
    Key key;
    const char *help;
} Binding;

enum { MOST_SEATS = 2 };

// In a game of two, the setting and the option that say who has the second seat.
#define GAME_OPPONENT "opponent"

// Who moves now. The first seat is the player's, and a result or a score is theirs.
typedef struct {
    bool moves[MOST_SEATS];
    const Brain *brains[MOST_SEATS]; // NULL for a person, or the autopilot in their place
} Seating;

typedef struct {
    const char *name, *help;
} Tool;

typedef enum {
    PACE_CLOCK,  // runs by itself; the player may act while it is paused
    PACE_REFLEX, // runs by itself; acting unpauses, and a pause ends with time to react
    PACE_TURNS,  // a person's world moves only when they do
} Pace;

struct Game {
    const char *name;    // on the command line
    const char *title;   // on screen
    const char *pitch;   // in the launcher: at most 110 characters
    const char *topics;  // the AI on show, for the launcher: at most 22
    const char *goal;    // opens a game whose level has no hint: at most 78
    const char *rules;   // for the help: short paragraphs, with '\n' between
    const char *scoring; // what the score counts
    const char *layer_help[LAYER_COUNT];

    // Each table ends with a zeroed row.
    const TileKind *tiles;
    const Setting *settings;
    const Action *actions;
    const Binding *bindings;
    const Tool *tools;             // chosen by the keys 1 to 9; NULL if there are none
    const Brain *brains;           // weakest first
    const Glyph *glyphs;           // the AI's marks first
    const Effect *effects;         // a row for each kind of happening; NULL if there are none
    const Dialect *dialect;        // a protocol for bots, besides that of every game; may be NULL
    const Subcommand *subcommands; // its own words on the command line; NULL if there are none

    const Goals *goals;  // NULL in a sandbox
    const RunRules *run; // NULL if it has no runs

    const Glyph *emblem; // stands for the game in the launcher
    int default_brain;
    Size least_size, most_size;
    int longest_side;         // optional: allows any shape with no more tiles than `most_size`
    const char *foreign_type; // optional: the `type` of another program's files that it opens
    Pace pace;
    int tick_milliseconds;    // at normal speed
    int preview_ticks_a_tile; // that the launcher skips, so that it opens on a game in full swing
    bool must_move;           // there is no passing, so a bot's `wait` is refused
    bool has_cursor;
    bool has_agents;    // with minds of their own, among which the autopilot is one more to inspect
    bool has_axes;      // a board game: its tiles are whole rows, with room beside them for names
    bool edge_is_wall;  // so a board with no wall round it gets a frame
    bool sandbox;       // nothing to win: no score is kept, and nothing counts as a hint
    Layers play_layers; // on when a person starts
    Layers watch_layers; // on for an autopilot, besides those, the paths and the thoughts
    // The layers that show the brain's plan. While one is on, the brain also chooses during a
    // person's game, after every change, and the game counts as assisted.
    Layers plan_layers;

    // Levels. `generate` makes "random", of `level->size` if that is not zero. `furnish` (optional)
    // puts what the game needs on the empty board of a `size` line. `validate` follows both, and
    // the parser, and must accept only what `open` can play.
    void (*generate)(Level *level, Random *random);
    void (*furnish)(Level *level);
    void (*validate)(const Level *level, Problems *problems);

    // Rules. `open` allocates from the world's arenas and returns what becomes `world->self`.
    void *(*open)(World *world);
    // See world_apply. It is given only the table's commands, in range, but also after the end.
    const char *(*apply)(World *world, Command command);
    void (*step)(World *world);
    void (*refresh)(World *world); // optional: the state was overwritten, so mend the caches
    const char *(*audit)(const World *world); // the first broken invariant, or NULL
    Seating (*seating)(const World *world);   // optional, for a game of two

    // Returns what becomes `mind->memory`.
    void *(*open_mind)(Mind *mind, const World *world);

    // Input. Gets arrows, tool keys and the `bindings`; may also change the view.
    Command (*interpret)(const World *world, View *view, Input input);

    // Pictures. `draw` and `xray` are required.
    void (*open_view)(const World *world, View *view); // its memory, and where the cursor starts
    void (*close_view)(View *view); // optional: frees what its memory holds outside its arena
    void (*draw)(Scene *scene);
    bool (*has_panel)(const World *world); // optional: the panel is open even without its layer
    // Optional: where a command that names no place would act, such as a step. False if nowhere.
    bool (*locate)(const World *world, Command command, Point *at);
    Point (*focus)(const Scene *scene); // to keep in view if there is no cursor
    // Optional: the length of a tick now, as a percentage of the usual. The rules never see it.
    int (*tick_percent)(const World *world);
    // Optional: whether the tick just played must be seen, so a fast game drops to normal speed.
    bool (*startles)(const World *world);
    // Optional: whether the level has an answer, which is known for good once it has been seen.
    // In a game with `keep_plan`, every level has.
    bool (*is_puzzle)(const Level *level);
    // Optional: the commands that restarting gives again, such as a plan. Returns how many.
    int (*keep_plan)(const World *world, Command *commands, int most);
    // Optional: after a tick, why the autopilot's game should pause here; or NULL.
    const char *(*halts)(const World *world, View *view);
    // Records the inspected agent's last search, given the scene's world, view and minds; or says
    // why there is none. The mind has decided, if it is the one inspected or the game
    // has no other agents.
    const char *(*xray)(const Scene *scene, Xray *xray);

    // Optional: which way of scoring the level is under, from 1. Bests are compared only within
    // one.
    int (*scoring_edition)(const Level *level);

    // Game files. The fingerprint, for their checks, folds numbers that the rules define, such as
    // places and health, and never an enum or a struct's bytes: stored games need it to stay so.
    uint64_t (*fingerprint)(const World *world); // optional
    void (*spell_out)(Level *level); // optional: sets whatever a missing setting stands for

    // Output.
    char (*terrain)(const World *world, Point at); // as it is now, as a tile of a level file
    void (*observe)(const World *world, int seat, Json *json); // all else that the seat can see
    void (*report)(const World *world, Json *json); // optional: more keys for a result line
    // Optional, for `check`. How far a game got that was not won; `progress` starts as the score.
    void (*post_mortem)(const World *world, const Mind *mind, PostMortem *found);
    // Optional, for `check`. What the command draws on, such as a skill, if the level offers it.
    const char *(*supply)(const World *opening, Command command);
    // Optional, and allows saving. The level has the terrain as it is now; this adds the settings.
    void (*save)(const World *world, Level *level);
};

// NULL if there is none.
const Action *game_action(const Game *game, int id);
const Binding *game_binding(const Game *game, Key key);
const Brain *game_find_brain(const Game *game, const char *name);

// The default brain's usual opponent in a race: the next weaker one.
const Brain *game_runner_up(const Game *game);

int game_brain_count(const Game *game);
int game_tool_count(const Game *game);
// Names with commas between, for messages.
Text game_name_brains(const Game *game);

#endif
