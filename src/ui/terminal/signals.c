#include "ui/terminal/signals.h"

#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "core/numbers.h"

static const int ending_signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                                     SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

static volatile sig_atomic_t ending_signal, notes[SIGNAL_NOTE_COUNT];
static const char *volatile last_words = "";

static void take_note(int number) {
    switch (number) {
    case SIGTSTP: notes[SIGNAL_SUSPEND] = 1; break;
    case SIGCONT: notes[SIGNAL_CONTINUE] = 1; break;
    case SIGWINCH: notes[SIGNAL_RESIZE] = 1; break;
    default: ending_signal = number;
    }
}

static void raise_uncaught(int number) {
    signal(number, SIG_DFL);
    raise(number);
}

static void say_last_words(int number) {
    ssize_t written = write(STDOUT_FILENO, last_words, strlen(last_words));
    (void)written;
    raise_uncaught(number);
}

// One that the shell chose to ignore, or that a sanitizer handles, is left so.
static void catch_signal(int number, void (*handler)(int)) {
    struct sigaction action;
    sigaction(number, NULL, &action);
    if (action.sa_handler == SIG_DFL)
        sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

void signals_catch(void) {
    for (int index = 0; index < COUNT_OF(ending_signals); index++)
        catch_signal(ending_signals[index], take_note);
    for (int index = 0; index < COUNT_OF(crash_signals); index++)
        catch_signal(crash_signals[index], say_last_words);
    catch_signal(SIGTSTP, take_note);
    signal(SIGCONT, SIG_DFL); // ignoring these two does not keep them from mattering
    signal(SIGWINCH, SIG_DFL);
    catch_signal(SIGCONT, take_note);
    catch_signal(SIGWINCH, take_note);
}

void signals_set_last_words(const char *text) {
    last_words = text;
}

bool signals_take(SignalNote note) {
    if (!notes[note])
        return false;
    notes[note] = 0;
    return true;
}

bool signals_ask_to_end(void) {
    return ending_signal != 0;
}

static bool any_is_waiting(void) {
    for (int note = 0; note < SIGNAL_NOTE_COUNT; note++)
        if (notes[note])
            return true;
    return signals_ask_to_end();
}

// Signals are held back from the last look until the sleep, or one in between would be missed.
bool signals_wait_for_input(int file, Microseconds deadline) {
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    if (any_is_waiting())
        deadline = 0;
    Microseconds now = clock_now(), wait = deadline > now ? deadline - now : 0;
    struct timespec timeout = {wait / SECOND, wait % SECOND * 1000};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(file, &input);
    int ready = pselect(file + 1, &input, NULL, NULL, deadline == NEVER ? NULL : &timeout, &usual);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return ready > 0;
}

void signals_suspend(void) {
    raise_uncaught(SIGTSTP);
    catch_signal(SIGTSTP, take_note);
}

void signals_pass_on(void) {
    if (ending_signal)
        raise_uncaught(ending_signal);
}
