// Each cave takes one job more than the last, in more room, and more of its obstacles take two
// jobs together.
#include "lemmings/level/stage.h"

#include "lemmings/level/generate.h"

enum { MOST_JOBS = 12, PAIRED_STEP = 12, MOST_PAIRED = 70 };

static Size size_for(int jobs) {
    static const struct {
        int most_jobs;
        Size size;
    } sizes[] = {{3, {26, 12}}, {6, {26, 18}}, {9, {38, 18}}, {MOST_JOBS, {38, 24}}};
    int index = 0;
    while (sizes[index].most_jobs < jobs)
        index++;
    return sizes[index].size;
}

int lemmings_stage_jobs(int stage) {
    return min_int(stage + 1, MOST_JOBS);
}

void lemmings_draft_stage(Level *level, Random *random, int stage) {
    static const char *const moods[] = {"Damp",    "Echoing", "Forgotten",
                                        "Crooked", "Silent",  "Mossy"};
    static const char *const places[] = {"Grotto", "Gallery", "Hollow", "Warren", "Vault"};
    int jobs = lemmings_stage_jobs(stage), depth = jobs - 1;
    CaveBrief brief = {size_for(jobs), jobs, jobs, .density = jobs + 2,
                       min_int((depth - 1) * PAIRED_STEP, MOST_PAIRED)};
    LemmingsPlan plan;
    lemmings_design(level, &brief, random, &plan);
    const char *mood = moods[random_below(random, COUNT_OF(moods))];
    snprintf(level->name, sizeof level->name, "The %s %s", mood,
             places[random_below(random, COUNT_OF(places))]);
    snprintf(level->hint, sizeof level->hint,
             "%d jobs will open the way down. Lay them out, and let the crowd go.", jobs);
}
