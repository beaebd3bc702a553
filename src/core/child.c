#include "core/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { INPUT, OUTPUT, ERRORS, LIFELINE, PIPE_COUNT };
enum { READ_END, WRITE_END };

// The keeper leads the program's process group, and waits on a pipe that only we hold. When that
// closes, even because we were killed, it takes the whole group with it.
static const char keeper_command[] = "read -r line; kill -s KILL 0";

// `streams` become its standard input, output and error. Returns an error number, or 0.
static int spawn(pid_t *process, const char *command, const int streams[3], pid_t group) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; stream++)
        if (streams[stream] < 0)
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
        else
            posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETPGROUP);
    char *arguments[] = {"sh", "-c", (char *)command, NULL};
    int error = posix_spawn(process, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static void close_end(int *end) {
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static int open_pipes(int pipes[PIPE_COUNT][2]) {
    memset(pipes, -1, PIPE_COUNT * sizeof *pipes);
    for (int index = 0; index < PIPE_COUNT; index++) {
        if (pipe(pipes[index]) != 0)
            return errno;
        fcntl(pipes[index][READ_END], F_SETFD, FD_CLOEXEC);
        fcntl(pipes[index][WRITE_END], F_SETFD, FD_CLOEXEC);
    }
    fcntl(pipes[INPUT][WRITE_END], F_SETFL, O_NONBLOCK);
    fcntl(pipes[ERRORS][READ_END], F_SETFL, O_NONBLOCK);
    return 0;
}

bool child_start(Child *child, const char *command, size_t longest_line, int log) {
    *child = (Child){0};
    char *received = malloc(longest_line + 1);
    if (!received)
        return false;
    int pipes[PIPE_COUNT][2], error = open_pipes(pipes);
    *child = (Child){.input = pipes[INPUT][WRITE_END],
                     .unread = pipes[INPUT][READ_END],
                     .output = pipes[OUTPUT][READ_END],
                     .errors = pipes[ERRORS][READ_END],
                     .lifeline = pipes[LIFELINE][WRITE_END],
                     .log = log,
                     .received = received,
                     .capacity = longest_line + 1};
    int streams[] = {child->unread, pipes[OUTPUT][WRITE_END], pipes[ERRORS][WRITE_END]};
    error = error ? error
                  : spawn(&child->keeper, keeper_command,
                          (int[]){pipes[LIFELINE][READ_END], -1, -1}, 0);
    error = error ? error : spawn(&child->process, command, streams, child->keeper);
    close_end(&pipes[OUTPUT][WRITE_END]);
    close_end(&pipes[ERRORS][WRITE_END]);
    close_end(&pipes[LIFELINE][READ_END]);
    if (error)
        child_stop(child, 0);
    errno = error;
    return !error;
}

// Holding its input's other end means that a write never raises SIGPIPE.
static void send_some(Child *child) {
    ssize_t sent = write(child->input, child->unsent, child->unsent_bytes);
    child->unsent += sent > 0 ? sent : 0;
    child->unsent_bytes -= sent > 0 ? (size_t)sent : 0;
}

void child_send(Child *child, const char *bytes, size_t count) {
    child->unsent = bytes;
    child->unsent_bytes = count;
    send_some(child);
}

bool child_has_read_all(const Child *child) {
    int waiting = 0;
    return child->unsent_bytes == 0 &&
           (ioctl(child->unread, FIONREAD, &waiting) != 0 || waiting == 0);
}

// False if there was nothing to read.
static bool read_errors(Child *child) {
    char bytes[1 << 16], *kept = child->last_errors;
    ssize_t count = read(child->errors, bytes, sizeof bytes);
    if (count == 0)
        close_end(&child->errors);
    if (count <= 0)
        return false;
    if (child->log >= 0 && write(child->log, bytes, (size_t)count) < 0)
        child->log = -1;
    size_t room = CHILD_ERRORS_BYTES - 1, added = (size_t)count < room ? (size_t)count : room;
    size_t length = strlen(kept), stays = length < room - added ? length : room - added;
    memmove(kept, kept + length - stays, stays);
    for (const char *byte = bytes + count - added; byte < bytes + count; byte++)
        kept[stays++] = (char)(*byte ? *byte : '?');
    kept[stays] = '\0';
    return true;
}

static void read_output(Child *child) {
    memmove(child->received, child->received + child->first, child->last - child->first);
    child->last -= child->first;
    child->first = 0;
    ssize_t count =
        read(child->output, child->received + child->last, child->capacity - child->last);
    if (count > 0)
        child->last += (size_t)count;
    else if (count == 0 || errno != EINTR)
        close_end(&child->output);
}

static void exchange(Child *child, Microseconds patience, bool listens) {
    struct pollfd ends[] = {{listens ? child->output : -1, POLLIN},
                            {child->errors, POLLIN},
                            {child->unsent_bytes ? child->input : -1, POLLOUT}};
    if (poll(ends, 3, (int)((patience + MILLISECOND - 1) / MILLISECOND)) <= 0)
        return;
    if (ends[0].revents)
        read_output(child);
    if (ends[1].revents)
        read_errors(child);
    if (ends[2].revents)
        send_some(child);
}

void child_feed(Child *child, Microseconds patience) {
    exchange(child, patience, false);
}

// A NUL would hide the rest of its line, so it becomes a character that nothing accepts.
static char *take_line(Child *child) {
    char *start = child->received + child->first;
    char *end = memchr(start, '\n', child->last - child->first);
    if (!end)
        return NULL;
    child->first += (size_t)(end + 1 - start);
    for (char *nul = start; (nul = memchr(nul, '\0', (size_t)(end - nul)));)
        *nul = '\x7F';
    end[end > start && end[-1] == '\r' ? -1 : 0] = '\0';
    return start;
}

ChildNews child_listen(Child *child, Microseconds patience, char **line) {
    *line = take_line(child);
    if (!*line && child->output >= 0) {
        exchange(child, patience, true);
        *line = take_line(child);
    }
    if (*line)
        return CHILD_SPOKE;
    if (child->last - child->first == child->capacity)
        return CHILD_FLOODED;
    return child->output < 0 ? CHILD_ENDED : CHILD_BUSY;
}

static void await(pid_t process, int *status) {
    while (process > 0 && waitpid(process, status, 0) < 0 && errno == EINTR) {
    }
}

static void let_finish(Child *child, Microseconds grace) {
    for (Microseconds end = clock_now() + grace; clock_now() < end;) {
        if (child->unsent_bytes == 0)
            close_end(&child->input);
        child->first = child->last;
        bool is_quiet = child->output < 0 && child->errors < 0;
        siginfo_t end_of_it = {0};
        waitid(P_PID, (id_t)child->process, &end_of_it, WEXITED | WNOHANG | WNOWAIT);
        if (end_of_it.si_pid)
            return;
        if (is_quiet)
            nanosleep(&(struct timespec){.tv_nsec = 50000}, NULL);
        else
            exchange(child, MILLISECOND, true);
    }
}

void child_stop(Child *child, Microseconds grace) {
    if (!child->capacity)
        return;
    if (child->process > 0)
        let_finish(child, grace);
    if (child->keeper > 0)
        kill(-child->keeper, SIGKILL);
    if (child->process > 0) // in case it has left the group
        kill(child->process, SIGKILL);
    await(child->process, &child->status);
    await(child->keeper, &(int){0});
    if (child->errors >= 0)
        read_errors(child);
    int *const ends[] = {&child->input, &child->unread, &child->output, &child->errors,
                         &child->lifeline};
    for (size_t index = 0; index < sizeof ends / sizeof *ends; index++)
        close_end(ends[index]);
    free(child->received);
    child->received = NULL;
    child->capacity = 0;
    child->process = child->keeper = 0;
}
