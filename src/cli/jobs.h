// Numbered tasks shared among processes, with their output and reports in the order of the tasks.
#ifndef CLI_JOBS_H
#define CLI_JOBS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Jobs Jobs;

struct Jobs {
    int64_t count;
    const char *noun; // what the heartbeat calls a task
    // May run in a copy of the process, so all that it leaves is text on standard output, which
    // must hold no zero byte, and reports.
    void (*run)(Jobs *jobs, int64_t task);
    // Runs in the first process. False stops the work.
    bool (*receive)(void *context, const void *report);
    size_t report_size;
    void *context;

    bool is_copy;
    bool is_stopped;
};

// False if the work was stopped, or failed with a message. No process outlives the call, or the
// program however that ends.
bool jobs_run(Jobs *jobs, int processes);
// For `run`.
void jobs_report(Jobs *jobs, const void *report);

#endif
