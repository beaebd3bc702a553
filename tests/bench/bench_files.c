// Game files: the size of an hour's play, and the time to save it, open it and jump about in it.
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "engine/catalog.h"
#include "engine/record/game_reader.h"
#include "engine/record/game_replay.h"
#include "engine/record/game_writer.h"

// In a game of turns, a quick player's.
enum { HOUR_MILLISECONDS = 3600000, TURN_MILLISECONDS = 250, JUMPS = 50 };

// The shipped levels end in minutes, so these are made to last. A NULL brain stands and waits,
// and "" is the default one.
static const struct {
    const char *game, *level, *brain;
    Override settings[3];
    const char *first_command, *text;
} games[] = {
    {"snake", NULL, "planner", {{"size", "30x30"}}},
    {"duel", NULL, "hugger", {{"size", "60x60"}, {"opponent", "hugger"}}},
    {"lemmings", "pen", NULL,
     .text =
         "count 100\nrate 1\ndig 1\nmap\n#S.........#\n#%%%%%%%%%%#\n#.........E#\n############\n"},
    {"defense", "crossroads", "", {{"lives", "1000000"}}, "endless on"},
    {"stealth", "palace", NULL, {{0}}},
    {"tictactoe", NULL, "random", {{"size", "19x19"}, {"k", "19"}, {"opponent", "random"}}},
};

typedef struct {
    Match match;
    Timeline timeline;
} Playing;

static void start(Playing *playing, const Level *level, const Brain *brain) {
    match_open(&playing->match, level, brain, 1);
    timeline_open(&playing->timeline, &playing->match.world);
    playing->match.timeline = &playing->timeline;
}

static void stop(Playing *playing) {
    timeline_close(&playing->timeline);
    match_close(&playing->match);
}

static int tick_milliseconds(const Game *game) {
    return game->pace == PACE_TURNS ? TURN_MILLISECONDS : game->tick_milliseconds;
}

static void play_an_hour(Match *match, bool autopilot, const char *first_command) {
    const Game *game = match->world.game;
    Command command;
    if (first_command && command_parse(game->actions, first_command, &command, NULL, 0))
        match_command(match, command);
    while (!match_is_over(match) &&
           match->world.now->tick < HOUR_MILLISECONDS / tick_milliseconds(game)) {
        if (!autopilot && game->pace == PACE_TURNS)
            match_command(match, command_wait(1));
        match_tick(match, autopilot);
    }
}

static double milliseconds_since(double began) {
    return 1000 * (clock_cpu_seconds() - began);
}

static void measure_opening(const char *text) {
    GameFile file;
    Playing playing;
    Problems problems;
    double began = clock_cpu_seconds();
    if (!game_parse(&file, text, &problems))
        abort();
    start(&playing, &file.level, file.autopilot);
    if (!game_replay(&file, &playing.match, &problems))
        abort();
    printf(" %8.1f", milliseconds_since(began));
    Random random = random_seeded(1, 0);
    began = clock_cpu_seconds();
    for (int jump = 0; jump < JUMPS; jump++)
        timeline_seek(&playing.timeline, random_between(&random, 0, (int)file.ending.tick));
    printf(" %8.2f\n", milliseconds_since(began) / JUMPS);
    stop(&playing);
    game_file_free(&file);
}

static void measure(const Match *match) {
    const World *world = &match->world;
    char *text = NULL;
    size_t bytes = 0;
    double began = clock_cpu_seconds();
    FILE *out = open_memstream(&text, &bytes);
    game_write(match, &(GameNotes){0}, out);
    fclose(out);
    printf("%-10s %-11s %7d %7.0f %6.0f %8.1f", world->game->name, world->level->id,
           (int)world->now->tick, (double)world->now->tick * tick_milliseconds(world->game) / 60000,
           (double)bytes / 1000, milliseconds_since(began));
    measure_opening(text);
    free(text);
}

int main(void) {
    text_start();
    puts("An hour at normal speed, or the whole game if that is shorter; CPU milliseconds.\n");
    printf("%-22s %7s %7s %6s %8s %8s %8s\n", "", "ticks", "minutes", "KB", "write", "open",
           "jump");
    for (int index = 0; index < COUNT_OF(games); index++) {
        const Game *game = catalog_find_game(games[index].game);
        LevelSource source = {game, games[index].level, games[index].text};
        for (const Override *each = games[index].settings;
             each < games[index].settings + COUNT_OF(games->settings) && each->key; each++)
            source.overrides[source.override_count++] = *each;
        Level level;
        Problems problems;
        if (!level_load(&level, &source, 1, &problems)) {
            problems_print(&problems, game->name, stderr);
            return 1;
        }
        const Brain *named = games[index].brain ? game_find_brain(game, games[index].brain) : NULL;
        Playing playing;
        start(&playing, &level, named ? named : &game->brains[game->default_brain]);
        play_an_hour(&playing.match, games[index].brain != NULL, games[index].first_command);
        measure(&playing.match);
        stop(&playing);
        level_free(&level);
    }
    return 0;
}
