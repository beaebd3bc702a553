#include "ui/terminal/terminal.h"

#include <ctype.h>
#include <curses.h>
#include <errno.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "ui/terminal/decoder.h"
#include "ui/terminal/display.h"
#include "ui/terminal/keymap.h"
#include "ui/terminal/signals.h"

// Clicks, drags, motion, and reports with no limit on the column. A terminal keeps the best it has.
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1002l\033[?1000l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"

// What the terminal is asked to report besides keys.
typedef struct {
    const char *on, *off;
} Reports;

struct Terminal {
    SCREEN *screen;
    Display *display;
    Reports reports;
    Decoder decoder;
    bool is_gone;
    Arena arena;
};

static Medium choose_medium(bool ascii) {
    bool is_dec = strncmp(termname(), "vt", 2) == 0 && isdigit((unsigned char)termname()[2]);
    if (ascii || is_dec) // vt100 and its kin, but not vte
        return MEDIUM_ASCII;
    return strncmp(termname(), "linux", 5) == 0 ? MEDIUM_CONSOLE : MEDIUM_UNICODE;
}

// Descriptions seldom mention pastes, but an ANSI terminal ignores a mode that it lacks.
static Reports choose_reports(void) {
    if (tigetstr("kmous"))
        return (Reports){MOUSE_ON PASTE_ON, PASTE_OFF MOUSE_OFF};
    bool is_ansi = strncmp(tigetstr("cup"), "\033[", 2) == 0;
    return is_ansi ? (Reports){PASTE_ON, PASTE_OFF} : (Reports){"", ""};
}

static void look_up_own_keys(Decoder *decoder) {
    const OwnKey by_name[] = {
        {"kcuu1", keymap_arrow(NORTH, false)},
        {"kri", keymap_arrow(NORTH, true)},
        {"kcuf1", keymap_arrow(EAST, false)},
        {"kRIT", keymap_arrow(EAST, true)},
        {"kcud1", keymap_arrow(SOUTH, false)},
        {"kind", keymap_arrow(SOUTH, true)},
        {"kcub1", keymap_arrow(WEST, false)},
        {"kLFT", keymap_arrow(WEST, true)},
        {"kent", {PRESSED_KEY, PRESS_ENTER}},
        {"kdch1", {PRESSED_KEY, PRESS_BACKSPACE}},
        {"kpp", {PRESSED_SCROLL, .lines = -KEYMAP_PAGE_LINES}},
        {"knp", {PRESSED_SCROLL, .lines = KEYMAP_PAGE_LINES}},
    };
    OwnKey *next = decoder->own_keys;
    for (int index = 0; index < COUNT_OF(by_name); index++) {
        const char *bytes = tigetstr(by_name[index].bytes);
        if (bytes && bytes[0])
            *next++ = (OwnKey){bytes, by_name[index].press};
    }
}

static void send_now(const char *bytes) {
    fputs(bytes, stdout);
    fflush(stdout);
}

// ncurses sets the modes and restores them, but the keys are read here: it loses clicks that share
// a read, and cannot tell Alt from Esc.
static void take_keyboard(void) {
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    typeahead(-1);

    struct termios modes; // Ctrl-S is next to wasd, and would seem to freeze the game
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

Terminal *terminal_open(bool ascii, const char **trouble) {
    *trouble = "this needs a terminal for input and output; to run without one, use `gridwit sim`";
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return NULL;
    unsetenv("LINES"); // or ncurses would take them for the size
    unsetenv("COLUMNS");
    signals_catch();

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
    Display *display = display_open(choose_medium(ascii), &arena);
    *terminal = (Terminal){screen, display, choose_reports(), .arena = arena};
    look_up_own_keys(&terminal->decoder);
    take_keyboard();
    signals_set_last_words(terminal->reports.off);
    send_now(terminal->reports.on);
    return terminal;
}

static void give_back(const Terminal *terminal) {
    if (isendwin())
        return;
    send_now(terminal->reports.off);
    tcflush(STDIN_FILENO, TCIFLUSH); // or the shell would be typed the last reports of the mouse
    endwin();
}

void terminal_close(Terminal *terminal) {
    give_back(terminal);
    signals_set_last_words("");
    delscreen(terminal->screen);
    display_close(terminal->display);
    Arena arena = terminal->arena;
    arena_free(&arena);
}

bool terminal_is_ending(const Terminal *terminal) {
    return signals_ask_to_end() || terminal->is_gone;
}

Size terminal_size(void) {
    return (Size){COLS, LINES};
}

Medium terminal_medium(const Terminal *terminal) {
    return display_medium(terminal->display);
}

void terminal_show(Terminal *terminal, const Canvas *canvas) {
    if (!terminal_is_ending(terminal)) // it may have been given back already
        display_show(terminal->display, canvas);
}

static void start_afresh(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
}

// While the process was stopped, the shell will have set the terminal its own way.
static void take_back(const Terminal *terminal) {
    // In the background, this stops the process again until it is brought to the front.
    while (!signals_ask_to_end() && tcdrain(STDOUT_FILENO) != 0 && errno == EINTR) {
    }
    signals_take(SIGNAL_CONTINUE);
    if (signals_ask_to_end())
        return;
    if (!isendwin())
        endwin(); // so that the refresh sets every mode again
    start_afresh();
    refresh();
    send_now(terminal->reports.on);
}

// Returns whether the process has been stopped.
static bool answer_stops(const Terminal *terminal) {
    bool suspends = signals_take(SIGNAL_SUSPEND);
    if (!suspends && !signals_take(SIGNAL_CONTINUE))
        return false;
    if (suspends) {
        give_back(terminal);
        signals_suspend();
    }
    take_back(terminal);
    return true;
}

static void read_bytes(Terminal *terminal) {
    char bytes[DECODER_BYTES];
    ssize_t count = read(STDIN_FILENO, bytes, decoder_room(&terminal->decoder));
    if (count > 0)
        decoder_feed(&terminal->decoder, bytes, (size_t)count, clock_now());
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        terminal->is_gone = true;
}

// The decoder is told the time only after a look at the input, so that a busy spell here is not
// taken for a silence there.
static Press wait_for_press(Terminal *terminal, Microseconds deadline) {
    Decoder *decoder = &terminal->decoder;
    Press press = decoder_next(decoder, decoder->fed_at);
    if (press.kind != PRESSED_NOTHING)
        return press;
    Microseconds due = decoder_due(decoder), before = clock_now();
    bool readable = signals_wait_for_input(STDIN_FILENO, due < deadline ? due : deadline);
    if (answer_stops(terminal))
        return (Press){PRESSED_RESUME};
    if (readable)
        read_bytes(terminal);
    return decoder_next(decoder, before);
}

// Keys that wait beside a resize go first: they were typed at the screen as it was.
Press terminal_read(Terminal *terminal, Microseconds deadline) {
    Press press = wait_for_press(terminal, deadline);
    if (press.kind == PRESSED_NOTHING && signals_take(SIGNAL_RESIZE))
        press.kind = PRESSED_RESIZE;
    if (press.kind == PRESSED_RESIZE)
        start_afresh();
    return press;
}
