// Each batch of tasks gets a process and a pipe. The oldest pipe is copied out while later ones
// fill, and a worker whose pipe is full waits, so memory is bounded whatever the tasks print.
#include "cli/jobs.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/heartbeat.h"
#include "cli/options.h"

enum {
    MOST_BATCHES = 2 * MOST_JOBS, // started and not yet copied out
    BATCHES_A_PROCESS = 32,       // so many that none is left long alone at the end
    LARGEST_BATCH = 128,          // its lines of JSON fit in a pipe
    REPORT_MARK = '\0',           // in a pipe, a report follows
    WATCH_MICROSECONDS = 100000,
};

typedef struct {
    int64_t first_task;
    int pipe;
    bool is_working;
} Batch;

typedef struct {
    Jobs *jobs;
    int processes, working;
    int64_t batch_size, next_task;
    int64_t oldest, started; // counts of batches
    Batch batches[MOST_BATCHES];
    unsigned char *report;
    size_t report_bytes_due;
} Pool;

// These are for the signal handlers. A worker's slot is that of its batch.
static volatile sig_atomic_t workers[MOST_BATCHES], first_process;
static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

static void end_workers(void) {
    for (int slot = 0; slot < MOST_BATCHES; slot++)
        if (workers[slot] > 0 && kill(workers[slot], SIGKILL) == 0)
            waitpid(workers[slot], NULL, 0);
    for (int slot = 0; slot < MOST_BATCHES; slot++)
        workers[slot] = 0;
}

static void end_with_workers(int signal_number) {
    if (getpid() == first_process)
        end_workers();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void watch_for_the_end(void) {
    first_process = getpid();
    for (int index = 0; index < COUNT_OF(fatal_signals); index++)
        if (signal(fatal_signals[index], end_with_workers) == SIG_IGN)
            signal(fatal_signals[index], SIG_IGN);
}

// The first process cannot catch every signal that ends it.
static void leave_if_orphaned(int signal_number) {
    (void)signal_number;
    if (getppid() != first_process)
        _exit(EXIT_FAILURE);
}

static _Noreturn void work(const Pool *pool, int64_t end_task, int pipe_end) {
    struct timeval interval = {.tv_usec = WATCH_MICROSECONDS};
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = leave_if_orphaned, .sa_flags = SA_RESTART},
              NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){interval, interval}, NULL);
    if (dup2(pipe_end, STDOUT_FILENO) < 0)
        _exit(EXIT_FAILURE);
    Jobs jobs = *pool->jobs;
    jobs.is_copy = true;
    for (int64_t task = pool->next_task; task < end_task && !ferror(stdout); task++) {
        jobs.run(&jobs, task);
        fflush(stdout);
    }
    _exit(ferror(stdout) ? EXIT_FAILURE : EXIT_SUCCESS);
}

static bool start_batch(Pool *pool) {
    int64_t left = pool->jobs->count - pool->next_task;
    int64_t end_task = pool->next_task + (left < pool->batch_size ? left : pool->batch_size);
    int ends[2], slot = (int)(pool->started % MOST_BATCHES);
    heartbeat_clear();
    pid_t worker = pipe(ends) == 0 ? fork() : -1;
    if (worker < 0) {
        usage_error("cannot start a job: %s; try fewer --jobs", strerror(errno));
        return false;
    }
    for (int end = 0; end < 2; end++) // a bot must not inherit them
        fcntl(ends[end], F_SETFD, FD_CLOEXEC);
    if (worker == 0)
        work(pool, end_task, ends[1]);
    workers[slot] = worker;
    close(ends[1]);
    pool->batches[slot] = (Batch){pool->next_task, ends[0], true};
    pool->next_task = end_task;
    pool->started++;
    pool->working++;
    return true;
}

// Parts what a worker wrote into text and reports. Either may be cut anywhere.
static void pass_on(Pool *pool, const char *bytes, const char *end) {
    Jobs *jobs = pool->jobs;
    while (bytes < end && !jobs->is_stopped) {
        size_t length = (size_t)(end - bytes), due = pool->report_bytes_due;
        if (due > 0) {
            length = length < due ? length : due;
            memcpy(pool->report + jobs->report_size - due, bytes, length);
            pool->report_bytes_due -= length;
            if (length == due)
                jobs_report(jobs, pool->report);
        } else if (*bytes == REPORT_MARK) {
            length = 1;
            pool->report_bytes_due = jobs->report_size;
        } else {
            length = strnlen(bytes, length);
            heartbeat_make_way();
            fwrite(bytes, 1, length, stdout);
        }
        bytes += length;
    }
    fflush(stdout);
}

static void note_idle(Pool *pool, Batch *batch) {
    pool->working -= batch->is_working;
    batch->is_working = false;
}

static bool read_oldest(Pool *pool) {
    int slot = (int)(pool->oldest % MOST_BATCHES), status = 0;
    Batch *batch = &pool->batches[slot];
    char bytes[1 << 16];
    ssize_t length = read(batch->pipe, bytes, sizeof bytes);
    if (length > 0) {
        pass_on(pool, bytes, bytes + length);
        return true;
    }
    close(batch->pipe);
    note_idle(pool, batch);
    pool->oldest++;
    waitpid(workers[slot], &status, 0);
    workers[slot] = 0;
    if (status != 0)
        usage_error("the job with %s %" PRId64 " did not finish%s%s", pool->jobs->noun,
                    batch->first_task + 1, WIFSIGNALED(status) ? ": " : "",
                    WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "");
    return status == 0;
}

// Waits for text from the oldest batch, or for a later one to finish and free its place.
static bool attend(Pool *pool) {
    struct pollfd pipes[MOST_BATCHES] = {{0}};
    int count = (int)(pool->started - pool->oldest);
    for (int age = 0; age < count; age++) {
        const Batch *batch = &pool->batches[(pool->oldest + age) % MOST_BATCHES];
        pipes[age] = age == 0 ? (struct pollfd){batch->pipe, POLLIN}
                              : (struct pollfd){batch->is_working ? batch->pipe : -1, POLLHUP};
    }
    heartbeat_say("%s %" PRId64 " of %" PRId64, pool->jobs->noun,
                  pool->batches[pool->oldest % MOST_BATCHES].first_task + 1, pool->jobs->count);
    if (poll(pipes, (nfds_t)count, -1) < 0 && errno != EINTR) {
        usage_error("cannot wait for the jobs: %s", strerror(errno));
        return false;
    }
    for (int age = 1; age < count; age++)
        if (pipes[age].revents)
            note_idle(pool, &pool->batches[(pool->oldest + age) % MOST_BATCHES]);
    return !pipes[0].revents || read_oldest(pool);
}

static bool run_pool(Jobs *jobs, int processes) {
    Arena arena = {0};
    int64_t share = 1 + jobs->count / processes / BATCHES_A_PROCESS;
    Pool pool = {jobs, processes, .batch_size = share < LARGEST_BATCH ? share : LARGEST_BATCH,
                 .report = arena_alloc(&arena, 1, jobs->report_size)};
    watch_for_the_end();
    bool goes_well = fflush(stdout) == 0;
    while (goes_well && (pool.next_task < jobs->count || pool.oldest < pool.started)) {
        bool may_start = pool.next_task < jobs->count && pool.working < processes &&
                         pool.started - pool.oldest < MOST_BATCHES;
        goes_well = (may_start ? start_batch(&pool) : attend(&pool)) && !jobs->is_stopped &&
                    !ferror(stdout);
    }
    end_workers();
    for (; pool.oldest < pool.started; pool.oldest++)
        close(pool.batches[pool.oldest % MOST_BATCHES].pipe);
    arena_free(&arena);
    return goes_well;
}

bool jobs_run(Jobs *jobs, int processes) {
    bool is_done = true;
    if (processes > 1 && jobs->count > 1)
        is_done = run_pool(jobs, processes);
    else
        for (int64_t task = 0; task < jobs->count && !jobs->is_stopped && !ferror(stdout); task++)
            jobs->run(jobs, task);
    heartbeat_clear();
    return is_done && !jobs->is_stopped;
}

void jobs_report(Jobs *jobs, const void *report) {
    if (jobs->is_copy) {
        putchar(REPORT_MARK);
        fwrite(report, jobs->report_size, 1, stdout);
        fflush(stdout);
    } else if (!jobs->receive(jobs->context, report)) {
        jobs->is_stopped = true;
    }
}
