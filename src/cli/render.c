// gridwit render: a moment of the play screen, with no terminal.
#include "cli/render.h"

#include <inttypes.h>
#include <string.h>

#include "cli/choice.h"
#include "cli/formats/ansi.h"
#include "ui/studio.h"

static int count_colours(void) {
    const char *no_color = getenv("NO_COLOR");
    return no_color && no_color[0] ? 0 : 256;
}

static bool inspect_agent(Studio *studio, int64_t number) {
    int agents = studio_count_agents(studio);
    if (number > agents) {
        usage_error("--agent must be from 0, the autopilot, to %d at this tick", agents);
        return false;
    }
    if (number > 0 || play_game(&studio->play)->has_agents)
        studio_inspect(studio, number > 0 ? (int)number - 1 : AGENT_AUTOPILOT);
    return true;
}

static bool open_xray(Studio *studio, int64_t step) {
    const char *refusal = studio_open_xray(studio);
    if (refusal) {
        usage_error("no x-ray: %s", refusal);
        return false;
    }
    Xray *xray = &studio->play.xray.xray;
    if (step > xray->count)
        usage_error("the x-ray ends at step %d, so that is drawn", xray->count);
    xray->shown = step > xray->count ? xray->count - 1 : max_int(0, (int)step - 1);
    return true;
}

static bool pose(Studio *studio, const Options *options) {
    int64_t reached = studio_go_to(studio, options->at);
    if (reached < options->at)
        usage_error("the game ends at tick %" PRId64 ", so that is drawn", reached);
    return (!(options->given & OPTION_AGENT) || inspect_agent(studio, options->agent)) &&
           (!(options->given & OPTION_XRAY) || open_xray(studio, options->xray));
}

int run_render(const Options *options) {
    bool is_text = strcmp(options->format, "text") == 0;
    if (!is_text && strcmp(options->format, "ansi") != 0)
        return usage_error("--format must be text or ansi, not '%s'", options->format);
    Choice choice;
    if (!choice_make(&choice, options))
        return EXIT_USAGE;
    level_free(&choice.level);
    Setup setup = choice_setup(options);
    setup.source = choice.source;
    setup.autopilot = true;
    setup.paused = options->given & OPTION_PAUSED;
    for (int index = 0; index < min_int(choice.brain_count, MOST_CONTESTANTS); index++)
        setup.brains[index] = choice.brains[index];
    Medium medium = options->given & OPTION_ASCII ? MEDIUM_ASCII
                    : is_text || !count_colours() ? MEDIUM_UNICODE
                                                  : MEDIUM_PAINTED;
    Studio studio;
    Problems problems;
    if (!studio_open(&studio, &setup, options->screen, medium, &problems))
        return EXIT_USAGE;
    bool is_posed = pose(&studio, options);
    if (is_posed && is_text)
        canvas_print(studio_draw(&studio, PHASES), stdout);
    else if (is_posed)
        ansi_write(studio_draw(&studio, PHASES), count_colours(), stdout);
    studio_close(&studio);
    return is_posed ? EXIT_SUCCESS : EXIT_USAGE;
}
