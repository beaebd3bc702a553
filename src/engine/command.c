#include "engine/command.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "core/decimal.h"
#include "core/text.h"
#include "engine/level/setting.h"

enum { MOST_WAIT = 1000000, MOST_WORDS = 1 + MOST_ARGUMENTS };

static const Action wait_action = {ACTION_WAIT,
                                   "wait",
                                   ACTION_MOVE,
                                   "let that many ticks pass; one if no number is given",
                                   {{ARGUMENT_NUMBER, .least = 1, .most = MOST_WAIT}}};

const Action *action_find(const Action *actions, int id) {
    for (const Action *action = actions; action->id; action++)
        if (action->id == id)
            return action;
    return id == ACTION_WAIT ? &wait_action : NULL;
}

static int count_arguments(const Action *action) {
    int count = 0;
    while (count < MOST_ARGUMENTS && action->arguments[count].kind != ARGUMENT_NONE)
        count++;
    return count;
}

static bool is_place(const Argument *argument) {
    return argument->kind == ARGUMENT_POINT || argument->kind == ARGUMENT_SQUARE;
}

bool action_has_place(const Action *action) {
    for (int index = 0; index < MOST_ARGUMENTS; index++)
        if (is_place(&action->arguments[index]))
            return true;
    return false;
}

// Where a command keeps the choice or number that is this argument of its action.
static int *field_for(Command *command, const Action *action, int index) {
    for (int earlier = 0; earlier < index; earlier++)
        if (!is_place(&action->arguments[earlier]))
            return &command->option;
    return &command->value;
}

static bool is_in_range(const Argument *argument, int number) {
    if (argument->kind != ARGUMENT_CHOICE)
        return number >= argument->least && number <= argument->most;
    return number >= 0 && number < word_count_choices(argument->choices);
}

const char *command_check(const Action *actions, Size board, Command command) {
    const Action *action = action_find(actions, command.action);
    if (!action)
        return "There is no such action.";
    for (int index = 0; index < count_arguments(action); index++) {
        const Argument *argument = &action->arguments[index];
        if (is_place(argument) && !size_contains(board, command.at))
            return "That is off the board.";
        if (!is_place(argument) && !is_in_range(argument, *field_for(&command, action, index)))
            return "That is out of range.";
    }
    return NULL;
}

static CommandText begin_text(const Action *action) {
    CommandText words = {""};
    text_append(words.text, sizeof words.text, "%s", action->name ? action->name : "");
    return words;
}

#define APPEND(words, ...) text_append((words).text, sizeof(words).text, __VA_ARGS__)

CommandText action_form(const Action *action) {
    CommandText form = begin_text(action);
    for (int index = 0; index < count_arguments(action); index++) {
        const Argument *argument = &action->arguments[index];
        APPEND(form, "%s", form.text[0] ? " " : "");
        if (is_place(argument))
            APPEND(form, "%s", argument->kind == ARGUMENT_POINT ? "X,Y" : "SQUARE");
        if (argument->kind == ARGUMENT_NUMBER)
            APPEND(form, "%d-%d", argument->least, argument->most);
        if (argument->kind == ARGUMENT_DECIMAL)
            APPEND(form, "%.1f-%.1f", decimal_value(argument->least),
                   decimal_value(argument->most));
        for (int choice = 0; argument->choices && argument->choices[choice]; choice++)
            APPEND(form, "%s%s", choice ? "|" : "", argument->choices[choice]);
    }
    return form;
}

CommandText command_print(const Action *actions, Command command) {
    if (command.action == NO_ACTION || command_equal(command, command_wait(1)))
        return begin_text(&wait_action);
    const Action *action = action_find(actions, command.action);
    CommandText words = begin_text(action);
    for (int index = 0; index < count_arguments(action); index++) {
        const Argument *argument = &action->arguments[index];
        int number = *field_for(&command, action, index);
        APPEND(words, "%s", words.text[0] ? " " : "");
        if (argument->kind == ARGUMENT_POINT)
            APPEND(words, "%d,%d", command.at.x, command.at.y);
        else if (argument->kind == ARGUMENT_SQUARE)
            APPEND(words, "%c%d", 'a' + command.at.x, command.at.y + 1);
        else if (argument->kind == ARGUMENT_CHOICE)
            APPEND(words, "%s", argument->choices[number]);
        else if (argument->kind == ARGUMENT_DECIMAL)
            APPEND(words, DECIMAL_FORMAT, decimal_value(number));
        else
            APPEND(words, "%d", number);
    }
    return words;
}

static bool read_integer(const char *word, int *number) {
    int64_t wide = 0;
    bool fits = text_to_number(word, &wide) && wide >= -INT32_MAX / 2 && wide <= INT32_MAX / 2;
    *number = fits ? (int)wide : 0;
    return fits;
}

static bool read_square(const char *word, Point *at) {
    int rank = 0;
    bool valid = isdigit((unsigned char)word[1]) && read_integer(word + 1, &rank);
    *at = (Point){tolower((unsigned char)word[0]) - 'a', rank - 1};
    return valid && at->x >= 0 && at->x <= 'z' - 'a';
}

static bool read_argument(const Action *action, int index, const char *word, Command *command) {
    const Argument *argument = &action->arguments[index];
    int *field = field_for(command, action, index);
    switch (argument->kind) {
    case ARGUMENT_POINT: return text_to_point(word, &command->at);
    case ARGUMENT_SQUARE: return read_square(word, &command->at);
    case ARGUMENT_DECIMAL: return decimal_read(word, field) && is_in_range(argument, *field);
    case ARGUMENT_CHOICE: *field = word_find(word, argument->choices); break;
    default:
        if (!read_integer(word, field))
            return false;
    }
    return is_in_range(argument, *field);
}

static const Action *find_by_word(const Action *actions, const char *word) {
    for (const Action *action = actions; action->id; action++)
        if (action->name ? strcasecmp(action->name, word) == 0
                         : word_find(word, action->arguments[0].choices) >= 0)
            return action;
    return strcasecmp(word, wait_action.name) == 0 ? &wait_action : NULL;
}

// Counts at most one word too many.
static int split_words(char *line, const char **words) {
    int count = 0;
    for (char *rest = NULL, *word = strtok_r(line, TEXT_SPACES "\r\n", &rest);
         word && count <= MOST_WORDS; word = strtok_r(NULL, TEXT_SPACES "\r\n", &rest))
        words[count++] = word;
    return count;
}

bool command_parse(const Action *actions, const char *text, Command *command, char *trouble,
                   size_t trouble_size) {
    char line[COMMAND_TEXT_BYTES], safe[COMMAND_TEXT_BYTES];
    const char *words[MOST_WORDS + 1];
    bool fits = (size_t)snprintf(line, sizeof line, "%s", text) < sizeof line;
    int count = split_words(line, words);
    const Action *action = fits && count > 0 ? find_by_word(actions, words[0]) : NULL;
    if (!action) {
        snprintf(trouble, trouble_size, "'%s' is not a command",
                 text_printable(safe, sizeof safe, text));
        return false;
    }
    if (action == &wait_action && count == 1)
        words[count++] = "1";

    int first = action->name ? 1 : 0;
    *command = (Command){action->id};
    bool valid = count - first == count_arguments(action);
    for (int index = 0; valid && first + index < count; index++)
        valid = read_argument(action, index, words[first + index], command);
    if (!valid)
        snprintf(trouble, trouble_size, "'%s' should be: %s",
                 text_printable(safe, sizeof safe, text), action_form(action).text);
    return valid;
}
