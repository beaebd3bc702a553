#include "ui/terminal/keymap.h"

#include <string.h>

enum { MOST_NUMBERS = 3, LARGEST_NUMBER = 9999, DELETE = 127 };

// The bits of a mouse report's first number.
enum {
    BUTTON_BITS = 0xC3,
    BUTTON_LEFT = 0,
    BUTTON_RIGHT = 2,
    BUTTON_NONE = 3,
    WHEEL_UP = 64,
    WHEEL_DOWN = 65,
    MOUSE_MOVED = 32,
};

static Press key_press(Key key) {
    return (Press){PRESSED_KEY, key};
}

static Press scroll_press(int lines) {
    return (Press){PRESSED_SCROLL, .lines = lines};
}

Press keymap_arrow(Direction direction, bool far) {
    return (Press){PRESSED_KEY, PRESS_ARROW, .direction = direction, .far = far};
}

static Press printable_press(wchar_t character) {
    static const struct {
        const wchar_t *near, *far;
        Direction direction;
    } steering[] = {
        {L"kw", L"KW", NORTH}, {L"ld", L"LD", EAST}, {L"js", L"JS", SOUTH}, {L"ha", L"HA", WEST}};
    Press press = key_press(character <= '~' ? character : 0);
    for (int index = 0; index < COUNT_OF(steering); index++) {
        bool far = wcschr(steering[index].far, character);
        if (far || wcschr(steering[index].near, character))
            press = keymap_arrow(steering[index].direction, far);
    }
    press.character = character;
    return press;
}

Press keymap_character(wchar_t character) {
    switch (character) {
    case '\n':
    case '\r': return key_press(PRESS_ENTER);
    case '\t': return key_press(PRESS_TAB);
    case '\b':
    case DELETE: return key_press(PRESS_BACKSPACE);
    case '\f': return (Press){PRESSED_RESIZE}; // Ctrl-L asks for the screen afresh
    default: return character < ' ' ? (Press){0} : printable_press(character);
    }
}

// A report counts columns and rows from 1.
static Press mouse_press(int code, int column, int row, bool released) {
    Point cell = {column - 1, row - 1};
    int button = code & BUTTON_BITS;
    if (cell.x < 0 || cell.y < 0)
        return (Press){0};
    if (code & MOUSE_MOVED)
        return (Press){button == BUTTON_LEFT ? PRESSED_DRAG : PRESSED_HOVER, .cell = cell};
    if (released || button == BUTTON_NONE)
        return (Press){PRESSED_RELEASE, .cell = cell};
    switch (button) {
    case BUTTON_LEFT: return (Press){PRESSED_BUTTON, PRESS_ENTER, .cell = cell};
    case BUTTON_RIGHT: return (Press){PRESSED_BUTTON, PRESS_BACKSPACE, .cell = cell};
    case WHEEL_UP: return scroll_press(-KEYMAP_WHEEL_LINES);
    case WHEEL_DOWN: return scroll_press(KEYMAP_WHEEL_LINES);
    default: return (Press){0};
    }
}

Press keymap_old_mouse(const unsigned char report[3]) {
    if (report[0] < ' ')
        return (Press){0};
    return mouse_press(report[0] - ' ', report[1] - ' ', report[2] - ' ', false);
}

// Numbers with semicolons between, then one last character: "1;2A".
typedef struct {
    int numbers[MOST_NUMBERS], count;
    char final; // 0 if the text has another shape
} Parameters;

static Parameters read_parameters(const char *text) {
    Parameters read = {.count = text[0] && text[1]};
    for (; text[0] && text[1]; text++) {
        int *number = &read.numbers[read.count - 1];
        if (*text == ';' && read.count < MOST_NUMBERS)
            read.count++;
        else if (*text >= '0' && *text <= '9' && *number <= LARGEST_NUMBER)
            *number = *number * 10 + *text - '0';
        else
            return (Parameters){0};
    }
    read.final = *text;
    return read;
}

// xterm tells of Shift by a 2 before the letter; rxvt, by a small letter.
static Press arrow_press(Parameters read, bool small_is_shifted) {
    bool shifted = read.count > 0 && read.numbers[read.count - 1] == 2;
    switch (read.final) {
    case 'A': return keymap_arrow(NORTH, shifted);
    case 'B': return keymap_arrow(SOUTH, shifted);
    case 'C': return keymap_arrow(EAST, shifted);
    case 'D': return keymap_arrow(WEST, shifted);
    default: break;
    }
    switch (read.count == 0 ? read.final : 0) {
    case 'a': return keymap_arrow(NORTH, small_is_shifted);
    case 'b': return keymap_arrow(SOUTH, small_is_shifted);
    case 'c': return keymap_arrow(EAST, small_is_shifted);
    case 'd': return keymap_arrow(WEST, small_is_shifted);
    default: return (Press){0};
    }
}

// "Esc O": the arrows and the numeric keypad in application mode.
static Press application_press(Parameters read) {
    static const char sent[] = "MIXjklmnopqrstuvwxy";
    static const char engraved[] = "\r\t=*+,-./0123456789";
    const char *found = read.final ? strchr(sent, read.final) : NULL;
    return found ? keymap_character((unsigned char)engraved[found - sent])
                 : arrow_press(read, false);
}

static Press editing_press(int number) {
    switch (number) {
    case 3: return key_press(PRESS_BACKSPACE); // Delete
    case 5: return scroll_press(-KEYMAP_PAGE_LINES);
    case 6: return scroll_press(KEYMAP_PAGE_LINES);
    default: return (Press){0};
    }
}

Press keymap_sequence(const char *sequence) {
    if (sequence[0] == 'O')
        return application_press(read_parameters(sequence + 1));
    if (sequence[0] != '[')
        return (Press){0};
    bool is_mouse = sequence[1] == '<';
    Parameters read = read_parameters(sequence + 1 + is_mouse);
    if (!is_mouse)
        return read.final == '~' ? editing_press(read.numbers[0]) : arrow_press(read, true);
    if (read.final != 'M' && read.final != 'm')
        return (Press){0};
    return mouse_press(read.numbers[0], read.numbers[1], read.numbers[2], read.final == 'm');
}
