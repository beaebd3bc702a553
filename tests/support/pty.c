#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#define PATIENCE (30 * SECOND)

static void run_in_terminal(const char *name, Size size, const char *command) {
    setsid();
    int terminal = open(name, O_RDWR);
    ioctl(terminal, TIOCSWINSZ,
          &(struct winsize){(unsigned short)size.height, (unsigned short)size.width});
    for (int stream = 0; stream < 3; stream++)
        dup2(terminal, stream);
    // A background job inherits these ignored.
    signal(SIGINT, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    signal(SIGTSTP, SIG_DFL);
    unsetenv("NO_COLOR");
    unsetenv("LC_ALL");
    unsetenv("LC_CTYPE");
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("XDG_STATE_HOME", "/dev/null", 1);
    setenv("XDG_DATA_HOME", "/dev/null", 1);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

void pty_open(Pty *pty, Size size, const char *command) {
    *pty = (Pty){.master = posix_openpt(O_RDWR | O_NOCTTY)};
    if (pty->master < 0 || grantpt(pty->master) != 0 || unlockpt(pty->master) != 0)
        abort();
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    pty->pid = fork();
    if (pty->pid == 0)
        run_in_terminal(ptsname(pty->master), size, command);
}

void pty_send(Pty *pty, const char *bytes) {
    pty->length = 0;
    pty->recent[0] = '\0';
    if (write(pty->master, bytes, strlen(bytes)) < 0)
        abort();
}

bool pty_read(Pty *pty, Microseconds patience) {
    size_t half = sizeof pty->recent / 2;
    if (pty->length > half + half / 2) {
        pty->length -= half;
        memmove(pty->recent, pty->recent + half, pty->length + 1);
    }
    if (poll(&(struct pollfd){pty->master, POLLIN}, 1, (int)(patience / MILLISECOND)) <= 0)
        return false;
    char *fresh = pty->recent + pty->length;
    ssize_t count = read(pty->master, fresh, sizeof pty->recent - 1 - pty->length);
    for (ssize_t index = 0; index < count; index++)
        if (fresh[index] != '\0') // padding
            pty->recent[pty->length++] = fresh[index];
    pty->recent[pty->length] = '\0';
    pty->bytes_read += count > 0 ? count : 0;
    return count > 0;
}

bool pty_wait_for(Pty *pty, const char *bytes) {
    Microseconds deadline = clock_now() + PATIENCE;
    while (!strstr(pty->recent, bytes) && clock_now() < deadline)
        pty_read(pty, 100 * MILLISECOND);
    return strstr(pty->recent, bytes) != NULL;
}

int pty_wait_for_exit(Pty *pty) {
    Microseconds deadline = clock_now() + PATIENCE;
    int status;
    while (waitpid(pty->pid, &status, WNOHANG) == 0) {
        if (!pty_read(pty, 2 * MILLISECOND))
            poll(NULL, 0, 1);
        if (clock_now() > deadline) {
            kill(pty->pid, SIGKILL);
            waitpid(pty->pid, NULL, 0);
            return -1;
        }
    }
    while (pty_read(pty, 0)) {
    }
    return status;
}

void pty_hang_up(Pty *pty) {
    close(pty->master);
    pty->master = -1;
}

bool pty_echoes(const Pty *pty) {
    struct termios modes;
    return tcgetattr(pty->master, &modes) == 0 && modes.c_lflag & ECHO && modes.c_lflag & ICANON;
}

int64_t pty_process_figure(const Pty *pty, const char *name) {
    char line[256];
    snprintf(line, sizeof line, "/proc/%ld/status", (long)pty->pid);
    FILE *status = fopen(line, "r");
    int64_t figure = -1;
    while (status && fgets(line, sizeof line, status))
        if (strncmp(line, name, strlen(name)) == 0)
            figure = strtoll(line + strlen(name) + 1, NULL, 10);
    if (status)
        fclose(status);
    return figure;
}
