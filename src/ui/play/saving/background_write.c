#include "ui/play/saving/background_write.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/record/game_writer.h"

static void reap(BackgroundWrite *write, int options) {
    int status = 0;
    pid_t ended;
    if (!write->writer)
        return;
    while ((ended = waitpid(write->writer, &status, options)) < 0 && errno == EINTR) {
    }
    if (ended != 0)
        *write = (BackgroundWrite){.error = WIFEXITED(status) ? WEXITSTATUS(status) : EINTR};
}

void background_write_start(BackgroundWrite *write, const Match *match, const GameNotes *notes,
                            const char *path) {
    background_write_finish(write);
    pid_t writer = fork();
    if (writer == 0) {
        signal(SIGXFSZ, SIG_IGN); // so that a limit on size is an error like any other
        _exit(game_save(match, notes, path));
    }
    *write = writer < 0 ? (BackgroundWrite){.error = errno} : (BackgroundWrite){writer};
}

bool background_write_is_busy(BackgroundWrite *write) {
    reap(write, WNOHANG);
    return write->writer != 0;
}

int background_write_finish(BackgroundWrite *write) {
    reap(write, 0);
    return write->error;
}
