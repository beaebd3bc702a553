#define NCURSES_WIDECHAR 1
#include "ui/terminal.h"

#include <ctype.h>
#include <curses.h>
#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "ui/display.h"

enum {
    ESCAPE = 27,
    ESCAPE_WAIT_MILLISECONDS = 25,
    WHEEL_LINES = 3,
    PAGE_LINES = 16,
    // Input that is readable but yields nothing this many times running means the terminal is gone.
    MOST_EMPTY_READS = 100,
};

struct Terminal {
    SCREEN *screen;
    Display *display;
    sigset_t waking_signals;
    int empty_reads;
    Arena arena;
};

static volatile sig_atomic_t ending_signal, was_continued;

static void note_signal(int number) {
    if (number == SIGCONT)
        was_continued = 1;
    else
        ending_signal = number;
}

// Set before ncurses starts, which then leaves them alone and handles only SIGTSTP and SIGWINCH.
static void catch_signals(sigset_t *caught) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCONT};
    sigemptyset(caught);
    sigaddset(caught, SIGWINCH);
    for (int index = 0; index < COUNT_OF(numbers); index++) {
        struct sigaction action;
        sigaction(numbers[index], NULL, &action);
        if (action.sa_handler != SIG_IGN)
            sigaction(numbers[index], &(struct sigaction){.sa_handler = note_signal}, NULL);
        sigaddset(caught, numbers[index]);
    }
}

static void take_keyboard(void) {
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1);
    set_escdelay(ESCAPE_WAIT_MILLISECONDS);
    mouseinterval(0);
    mousemask(ALL_MOUSE_EVENTS, NULL);

    struct termios modes; // Ctrl-S is next to wasd, and would seem to freeze the game
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

static Repertoire choose_repertoire(bool ascii) {
    bool is_dec = strncmp(termname(), "vt", 2) == 0 && isdigit((unsigned char)termname()[2]);
    if (ascii || is_dec) // vt100 and its kin, but not vte
        return GLYPHS_ASCII;
    return strncmp(termname(), "linux", 5) == 0 ? GLYPHS_CONSOLE : GLYPHS_UNICODE;
}

Terminal *terminal_open(bool ascii, const char **trouble) {
    *trouble = "this needs a terminal for input and output; to run without one, use `gridwit sim`";
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return NULL;
    unsetenv("LINES"); // or ncurses would never see a resize
    unsetenv("COLUMNS");
    sigset_t waking_signals;
    catch_signals(&waking_signals);

    *trouble = "TERM names no terminal that can move its cursor; try TERM=xterm, or `gridwit sim`";
    SCREEN *screen = newterm(NULL, stdout, stdin);
    if (!screen)
        return NULL;
    if (!tigetstr("cup")) {
        endwin();
        delscreen(screen);
        return NULL;
    }
    Arena arena = {0};
    Terminal *terminal = ARENA_NEW(&arena, Terminal);
    Display *display = display_open(choose_repertoire(ascii), &arena);
    *terminal = (Terminal){screen, display, .waking_signals = waking_signals, .arena = arena};
    take_keyboard();
    return terminal;
}

void terminal_close(Terminal *terminal) {
    endwin();
    delscreen(terminal->screen);
    display_close(terminal->display);
    Arena arena = terminal->arena;
    arena_free(&arena);
    if (ending_signal) {
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
}

bool terminal_is_ending(const Terminal *terminal) {
    return ending_signal || terminal->empty_reads >= MOST_EMPTY_READS;
}

Size terminal_size(void) {
    return (Size){COLS, LINES};
}

void terminal_show(Terminal *terminal, const Canvas *canvas) {
    display_show(terminal->display, canvas);
}

static Press key_press(Key key) {
    return (Press){PRESSED_KEY, key};
}

static Press arrow_press(Direction direction, bool far) {
    return (Press){PRESSED_KEY, PRESS_ARROW, .direction = direction, .far = far};
}

static Press read_mouse(void) {
    MEVENT event;
    if (getmouse(&event) != OK)
        return (Press){0};
    Point cell = {event.x, event.y};
    if (event.bstate & (BUTTON1_PRESSED | BUTTON1_CLICKED))
        return (Press){PRESSED_BUTTON, PRESS_ENTER, .cell = cell};
    if (event.bstate & (BUTTON3_PRESSED | BUTTON3_CLICKED))
        return (Press){PRESSED_BUTTON, PRESS_BACKSPACE, .cell = cell};
    if (event.bstate & BUTTON4_PRESSED)
        return (Press){PRESSED_SCROLL, .lines = -WHEEL_LINES};
#ifdef BUTTON5_PRESSED
    if (event.bstate & BUTTON5_PRESSED)
        return (Press){PRESSED_SCROLL, .lines = WHEEL_LINES};
#endif
    return (Press){0};
}

static Press read_function_key(wint_t code) {
    switch (code) {
    case KEY_UP:
    case KEY_SR: return arrow_press(NORTH, code == KEY_SR);
    case KEY_RIGHT:
    case KEY_SRIGHT: return arrow_press(EAST, code == KEY_SRIGHT);
    case KEY_DOWN:
    case KEY_SF: return arrow_press(SOUTH, code == KEY_SF);
    case KEY_LEFT:
    case KEY_SLEFT: return arrow_press(WEST, code == KEY_SLEFT);
    case KEY_ENTER: return key_press(PRESS_ENTER);
    case KEY_BACKSPACE:
    case KEY_DC: return key_press(PRESS_BACKSPACE);
    case KEY_PPAGE: return (Press){PRESSED_SCROLL, .lines = -PAGE_LINES};
    case KEY_NPAGE: return (Press){PRESSED_SCROLL, .lines = PAGE_LINES};
    case KEY_MOUSE: return read_mouse();
    case KEY_RESIZE: return (Press){PRESSED_RESIZE};
    default: return (Press){0};
    }
}

// A sequence that terminfo does not list must not be read as Esc and then a burst of commands.
static Press read_escape(void) {
    int next = getch();
    if (next != '[' && next != 'O') {
        if (next != ERR)
            ungetch(next);
        return key_press(PRESS_ESCAPE);
    }
    int last = 0;
    while ((next = getch()) != ERR && (next < '@' || next == '['))
        last = next;
    static const Direction arrows[] = {NORTH, SOUTH, EAST, WEST};
    return next >= 'A' && next <= 'D' ? arrow_press(arrows[next - 'A'], last == '2') : (Press){0};
}

static Press read_character(wchar_t character) {
    static const wchar_t steering[] = L"kljhwdsaKLJHWDSA"; // clockwise from north, then shifted
    switch (character) {
    case '\n':
    case '\r': return key_press(PRESS_ENTER);
    case '\t': return key_press(PRESS_TAB);
    case '\b':
    case 127: return key_press(PRESS_BACKSPACE);
    case ESCAPE: return read_escape();
    case '\f': clearok(curscr, TRUE); return (Press){PRESSED_RESIZE};
    default: break;
    }
    if (character < ' ')
        return (Press){0};
    const wchar_t *steers = wcschr(steering, character);
    Press press = steers ? arrow_press((Direction)((steers - steering) % 4), steers - steering >= 8)
                         : key_press(character <= '~' ? character : 0);
    press.character = character;
    return press;
}

// Skips what means nothing to the game, since ncurses may hold keys that select cannot see.
static Press read_waiting(Terminal *terminal) {
    wint_t code;
    for (int kind; (kind = get_wch(&code)) != ERR;) {
        terminal->empty_reads = 0;
        Press press =
            kind == KEY_CODE_YES ? read_function_key(code) : read_character((wchar_t)code);
        if (press.kind != PRESSED_NOTHING)
            return press;
    }
    bool resumed = was_continued;
    was_continued = 0;
    return (Press){resumed ? PRESSED_RESUME : PRESSED_NOTHING};
}

static void sleep_until(Terminal *terminal, Microseconds deadline, const sigset_t *signals) {
    Microseconds wait = deadline - clock_now();
    wait = wait > 0 ? wait : 0;
    struct timespec timeout = {wait / SECOND, wait % SECOND * 1000};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    int ready =
        pselect(STDIN_FILENO + 1, &input, NULL, NULL, deadline == NEVER ? NULL : &timeout, signals);
    terminal->empty_reads = ready > 0 ? terminal->empty_reads + 1 : 0;
}

// Signals are held back from the last look until the sleep, or one in between would be missed.
Press terminal_read(Terminal *terminal, Microseconds deadline) {
    sigset_t usual;
    sigprocmask(SIG_BLOCK, &terminal->waking_signals, &usual);
    Press press = read_waiting(terminal);
    if (press.kind == PRESSED_NOTHING && !terminal_is_ending(terminal)) {
        sleep_until(terminal, deadline, &usual);
        if (deadline > 0)
            press = read_waiting(terminal);
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return press;
}
