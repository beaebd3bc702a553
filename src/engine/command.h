// Commands: all that a key, a click or a brain can do to a world. A game describes its own in a
// table of actions, from which they are checked, printed and parsed.
#ifndef ENGINE_COMMAND_H
#define ENGINE_COMMAND_H

#include <stddef.h>

#include "core/point.h"

// Every game has `wait`, and numbers its own actions from 1.
enum { ACTION_WAIT = -1, NO_ACTION = 0 };

enum { MOST_ARGUMENTS = 3, COMMAND_TEXT_BYTES = 96 };

typedef enum {
    ARGUMENT_NONE,
    ARGUMENT_POINT,  // "3,4"
    ARGUMENT_SQUARE, // a point as a letter and a number: "a1" is 0,0
    ARGUMENT_CHOICE,
    ARGUMENT_NUMBER,
    ARGUMENT_DECIMAL, // "1.5"; its bounds and value are in millionths
} ArgumentKind;

typedef struct {
    ArgumentKind kind;
    const char *const *choices; // ends with NULL
    int least, most;            // of a number
} Argument;

typedef enum {
    ACTION_MOVE,   // part of playing, and the only kind that a brain may send
    ACTION_OPTION, // changes how the game is played, such as who the opponent is
    ACTION_EDIT,   // changes the level
} ActionKind;

typedef struct {
    int id;
    const char *name; // NULL if its first argument is its word, as in "north" and "dig 4,5 east"
    ActionKind kind;
    const char *help;
    Argument arguments[MOST_ARGUMENTS];
    bool free;     // takes no time: a brain may act again this tick, and a turn does not end
    bool lasting;  // a preference: its last command is repeated when the level restarts
    bool assists;  // changes what is to be beaten, so the game counts as assisted
    bool is_final; // ends the game on the spot, so its key asks for a second press
    bool drags;    // dragging the mouse repeats it on every tile that is crossed
} Action;

// What an action has no argument for is zero. A zeroed command is no command.
typedef struct {
    int action;        // an Action's id
    Point at;          // its point or square
    int value, option; // its first and second choice or number; a choice is an index
    int seat;          // whose it is: the match fills this in, unless two people move at once
} Command;

typedef struct {
    char text[COMMAND_TEXT_BYTES];
} CommandText;

// The row of a table that ends with a zeroed one, or the row for `wait`, or NULL.
const Action *action_find(const Action *actions, int id);
bool action_has_place(const Action *action);
// How its commands are written, such as "build arrow|sniper X,Y".
CommandText action_form(const Action *action);

// NULL if the command is one of the table's with its arguments in range; otherwise why not.
const char *command_check(const Action *actions, Size board, Command command);
// The command must pass the check.
CommandText command_print(const Action *actions, Command command);
// False if the text is no command, and then `trouble` says why. Case and spacing do not matter.
bool command_parse(const Action *actions, const char *text, Command *command, char *trouble,
                   size_t trouble_size);

static inline bool command_equal(Command a, Command b) {
    return a.action == b.action && point_equal(a.at, b.at) && a.value == b.value &&
           a.option == b.option;
}

// Ticks pass, and a brain is not asked again meanwhile. A brain's zeroed command is a wait of one.
static inline Command command_wait(int ticks) {
    return (Command){ACTION_WAIT, .value = ticks};
}

#endif
