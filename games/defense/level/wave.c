#include "defense/level/wave.h"

const char *const defense_goal_names[] = {"any", "1", "2", "3", "4", "5",
                                          "6",   "7", "8", "9", "E", NULL};

enum { JOINT_AND, JOINT_DELAY };
static const char *const joints[] = {[JOINT_AND] = "and", [JOINT_DELAY] = "delay", NULL};

// The words from `first` up to the next joint.
static SettingLine clause_at(SettingLine line, int first) {
    int end = first;
    while (end < line.count && word_find(line.words[end].text, joints) < 0)
        end++;
    return (SettingLine){line.words + first, end - first};
}

static bool has_form_of_group(SettingLine clause, Place opening, Problems *problems) {
    for (int index = 2; index < clause.count; index++)
        if (word_find(clause.words[index].text, defense_creep_names) >= 0) {
            problems_error(problems, clause.words[index].place,
                           "join the kinds of a wave with `and`, as in `wave fast 12 and boss 1`");
            return false;
        }
    if (clause.count == 2 || clause.count == 3)
        return true;
    problems_error(problems, clause.count > 3 ? clause.words[3].place : opening,
                   "a wave is KIND COUNT [GOAL], such as `wave fast 12` or "
                   "`wave fast 12 and boss 1 delay 10`");
    return false;
}

static bool read_group(Group *group, SettingLine clause, Place opening, const TileList *goals,
                       Problems *problems) {
    const Word *words = clause.words;
    int kind = 0, count = 0, destination = ANY_GOAL;
    bool valid =
        clause.count > 0 && word_to_choice(words[0], "creep", defense_creep_names, &kind, problems);
    if (!has_form_of_group(clause, opening, problems))
        return false;
    valid &= word_to_number(words[1], "a wave's count", 1, MAX_CREEPS, &count, problems);
    if (clause.count == 3)
        valid &= word_to_choice(words[2], "goal", defense_goal_names, &destination, problems);
    if (destination != ANY_GOAL && goals[destination].count == 0) {
        problems_error(problems, words[2].place,
                       "the map has no goal %s; put one there or leave the goal out",
                       defense_goal_names[destination]);
        return false;
    }
    *group = (Group){(CreepKind)kind, count, destination};
    return valid;
}

static bool read_delay(Wave *wave, SettingLine line, int joint, Problems *problems) {
    if (line.count == joint + 2)
        return word_to_number(line.words[joint + 1], "a wave's delay in seconds", 0,
                              MAX_DELAY_SECONDS, &wave->delay_seconds, problems);
    problems_error(problems, line.words[joint].place,
                   "`delay SECONDS` ends the line, as in `wave fast 12 delay 10`");
    return false;
}

bool defense_read_wave(Wave *wave, SettingLine line, const TileList *goals, Problems *problems) {
    *wave = (Wave){.delay_seconds = USUAL_DELAY_SECONDS};
    bool valid = true;
    int joint = -1;
    do {
        Place opening = line.words[max_int(joint, 0)].place;
        if (wave->group_count == MAX_GROUPS) {
            problems_error(problems, opening, "a wave has at most %d groups; start another wave",
                           MAX_GROUPS);
            return false;
        }
        SettingLine clause = clause_at(line, joint + 1);
        valid &= read_group(&wave->groups[wave->group_count++], clause, opening, goals, problems);
        joint += 1 + clause.count;
    } while (joint < line.count && word_find(line.words[joint].text, joints) == JOINT_AND);
    if (defense_wave_creeps(wave) > MAX_CREEPS) {
        problems_error(problems, line.words[0].place, "this wave has %d creeps; the limit is %d",
                       defense_wave_creeps(wave), MAX_CREEPS);
        return false;
    }
    return (joint == line.count || read_delay(wave, line, joint, problems)) && valid;
}

int defense_wave_creeps(const Wave *wave) {
    int creeps = 0;
    for (int index = 0; index < wave->group_count; index++)
        creeps += wave->groups[index].count;
    return creeps;
}

const char *defense_wave_name(const Wave *wave) {
    for (int index = 1; index < wave->group_count; index++)
        if (wave->groups[index].kind != wave->groups[0].kind)
            return "mixed";
    return defense_creep_names[wave->groups[0].kind];
}
