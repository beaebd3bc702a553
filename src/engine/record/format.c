#include "engine/record/format.h"

const AuthorWord format_authors[] = {
    {"person", BY_PLAYER},
    {"autopilot", BY_AUTOPILOT},
    {"bot", BY_AUTOPILOT, .by_bot = true},
    {"opponent", BY_RIVAL, 1},
    {"opponent-bot", BY_RIVAL, 1, true},
    {"person-2", BY_PLAYER, 1},
    {"autopilot-2", BY_AUTOPILOT, 1},
    {"bot-2", BY_AUTOPILOT, 1, true},
    {0},
};

const StepLetter format_steps[] = {
    {'n', "north"}, {'e', "east"}, {'s', "south"}, {'w', "west"}, {0}};

const char *const format_outcomes[] = {[OUTCOME_PLAYING] = "playing",
                                       [OUTCOME_WON] = "won",
                                       [OUTCOME_LOST] = "lost",
                                       [OUTCOME_DRAW] = "draw",
                                       NULL};

const char *const format_controllers[] = {"person", "autopilot", NULL};
