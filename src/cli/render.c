// gridwit render: a moment of the play screen, or a recording of it, with no terminal.
#include "cli/render.h"

#include <inttypes.h>

#include "cli/choice.h"
#include "cli/formats/film.h"
#include "cli/heartbeat.h"
#include "ui/play/studio.h"

enum { MOST_TICKS_RECORDED = 10000 };
#define LAST_FRAME_TIME (2 * SECOND)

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
    heartbeat_start();
    heartbeat_say("playing up to the moment to draw");
    bool at_difference = options->given & OPTION_FIRST_DIFFERENCE;
    int64_t reached =
        at_difference ? studio_go_to_difference(studio) : studio_go_to(studio, options->at);
    heartbeat_clear();
    if (reached < options->at)
        usage_error("the game ends at tick %" PRId64 ", so that is drawn", reached);
    return (!(options->given & OPTION_AGENT) || inspect_agent(studio, options->agent)) &&
           (!(options->given & OPTION_XRAY) || open_xray(studio, options->xray));
}

// At normal speed, with the steps between ticks that the screen shows.
static void shoot(Studio *studio, Film *film, int64_t last_tick) {
    const Play *play = &studio->play;
    Microseconds time = 0, interval = ticker_interval(&play->session.ticker);
    Microseconds movement = play_movement_time(play, interval);
    film_add(film, studio_draw(studio, PHASES), time);
    for (int64_t tick = session_tick_count(&play->session);
         tick < last_tick && !ferror(film->out) && studio_go_to(studio, tick + 1) > tick; tick++) {
        int steps = animation_count_steps(&play->board, movement);
        time += interval;
        for (int step = 0; step < steps; step++)
            film_add(film, studio_draw(studio, PHASES * (step + 1) / steps),
                     time + movement * step / steps);
    }
    film_end(film, time + LAST_FRAME_TIME);
}

static bool check_recording(const Options *options, const Format *format) {
    if (!format->is_document)
        usage_error("--until makes a recording, which needs --format cast or --format svg");
    else if (options->given & OPTION_XRAY)
        usage_error("--xray is of one tick, so it cannot go with --until");
    else if (options->until < options->at)
        usage_error("--until must not come before --at");
    else if (options->until - options->at > MOST_TICKS_RECORDED)
        usage_error("a recording holds at most %d ticks, from --at to --until",
                    MOST_TICKS_RECORDED);
    else
        return true;
    return false;
}

static Medium choose_medium(const Options *options, const Film *film) {
    if (film->format->is_document ? options->asked_for_ascii : options->given & OPTION_ASCII)
        return MEDIUM_ASCII;
    return film->format->has_colour && film->colours ? MEDIUM_PAINTED : MEDIUM_UNICODE;
}

static int render(const Options *options, const Setup *setup, Film *film) {
    Studio studio;
    Problems problems;
    if (!studio_open(&studio, setup, options->screen, choose_medium(options, film), &problems)) {
        problems_print(&problems, level_source_name(&setup->source), stderr);
        return EXIT_USAGE;
    }
    bool is_posed = pose(&studio, options);
    if (is_posed)
        shoot(&studio, film, options->until);
    int64_t reached = session_tick_count(&studio.play.session);
    if (is_posed && reached >= options->at && reached < options->until && !ferror(film->out))
        usage_error("the game ends at tick %" PRId64 ", and so does the recording", reached);
    studio_close(&studio);
    return is_posed ? EXIT_SUCCESS : EXIT_USAGE;
}

int run_render(const Options *options) {
    Film film = {film_find_format(options->format), count_colours(), stdout};
    if (!film.format)
        return usage_error("--format must be " FILM_FORMATS ", not '%s'", options->format);
    Choice choice;
    Setup setup = choice_setup(options);
    setup.autopilot = true;
    setup.opening.has_tick |= (options->given & OPTION_UNTIL) != 0;
    setup.paused = options->given & OPTION_PAUSED;
    int status = EXIT_USAGE;
    if (choice_make_or_replay(&choice, options, MOST_CONTESTANTS)) {
        choice_cast(&choice, setup.opening.at_difference, &setup);
        Options timed = *options; // a film starts at 0, but a picture is of the file's moment
        if (choice.replay && !(options->given & (OPTION_AT | OPTION_UNTIL)))
            timed.at = choice.replay->open_tick;
        if (!(options->given & OPTION_UNTIL) || check_recording(options, film.format))
            status = render(&timed, &setup, &film);
    }
    choice_free(&choice);
    return status;
}
