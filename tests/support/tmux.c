#include "support/tmux.h"

#include <string.h>
#include <time.h>

#include "core/clock.h"

#define PATIENCE (30 * SECOND)

// A server that is shutting down may still hold its socket, so each test has its own.
static int server_number;

PRINTF_LIKE(1) static const char *tmux(const char *format, ...) {
    char arguments_text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(arguments_text, sizeof arguments_text, format, arguments);
    va_end(arguments);
    const char *output;
    int status =
        run_shell(&output, "SHELL=/bin/sh LC_ALL=C.UTF-8 tmux -u -f /dev/null -S %s/tmux%d %s",
                  scratch_folder(), server_number, arguments_text);
    if (status != 0)
        fail_msg("tmux %s: %s", arguments_text, output);
    return output;
}

void tmux_start(const char *format, ...) {
    char script[4096] = "";
    text_append(script, sizeof script,
                "unset LC_ALL LC_CTYPE NO_COLOR XDG_STATE_HOME XDG_DATA_HOME\n"
                "export LANG=C.UTF-8 TERM=screen-256color HOME=%s; cd; trap : INT QUIT\n",
                scratch_folder());
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(script + strlen(script), sizeof script - strlen(script), format, arguments);
    va_end(arguments);
    text_append(script, sizeof script, "\necho \"exit status $?\"; exec cat\n");
    server_number++;
    tmux("set -g status off \\; new-session -d -x 80 -y 24 'sh %s'",
         scratch_file("pane.sh", script));
}

int tmux_stop(void **unused) {
    (void)unused;
    // Killed outright, since the leak checker can hang if signals arrive while it runs.
    run_shell(NULL, "cd %s; kill -9 -$(tmux -S tmux%d display -p '#{pane_pid}'); rm -rf .local",
              scratch_folder(), server_number);
    return 0;
}

void tmux_keys(const char *keys) {
    char quoted[2048] = "'";
    for (; *keys; keys++)
        text_append(quoted, sizeof quoted, *keys == ' ' ? "'%c'" : "%c", *keys);
    tmux("send-keys -- %s'", quoted);
}

void tmux_send(const char *bytes) {
    char hex[2048] = "";
    for (; *bytes; bytes++)
        text_append(hex, sizeof hex, " %02x", (unsigned char)*bytes);
    tmux("send-keys -H%s", hex);
}

void tmux_click(Point cell) {
    char x = (char)(33 + cell.x), y = (char)(33 + cell.y);
    tmux_send((char[]){27, '[', 'M', ' ', x, y, 27, '[', 'M', '#', x, y, 0});
}

void tmux_point(Point cell, bool dragging) {
    char report[32];
    snprintf(report, sizeof report, "\033[<%d;%d;%dM", dragging ? 32 : 35, cell.x + 1, cell.y + 1);
    tmux_send(report);
}

void tmux_paste(const char *text) {
    tmux("load-buffer %s \\; paste-buffer -p", scratch_file("pasted", text));
}

void tmux_resize(int width, int height) {
    tmux("resize-window -x %d -y %d", width, height);
}

const char *tmux_screen(void) {
    return tmux("capture-pane -p");
}

const char *tmux_screen_with_colours(void) {
    return tmux("capture-pane -p -e");
}

const char *tmux_ask(const char *format) {
    return tmux("display-message -p '%s'", format);
}

Point tmux_find(const char *text) {
    const char *screen = wait_for(text), *found = strstr(screen, text);
    Point at = {0, 0};
    while (screen < found)
        at = *screen == '\n' ? (screen++, (Point){0, at.y + 1})
                             : (Point){at.x + wcwidth(text_next(&screen)), at.y};
    return at;
}

const char *tmux_wait(const char *text, bool present, const char *file, int line) {
    Microseconds deadline = clock_now() + PATIENCE;
    const char *screen;
    while ((strstr(screen = tmux_screen(), text) != NULL) != present) {
        if (clock_now() > deadline) {
            fprintf(stderr, "waited for \"%s\" to %s:\n%s\n", text, present ? "appear" : "go",
                    screen);
            _fail(file, line);
        }
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    }
    return screen;
}
