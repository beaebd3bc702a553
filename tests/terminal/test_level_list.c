// The launcher's list of levels, what its previews keep secret, and where it reopens.
#include <string.h>

#include "core/day.h"
#include "support/tmux.h"
#include "ui/app.h"

#define MAPS ".local/share/gridwit/maps"

static void make_home(const char *scores) {
    run_shell(NULL, "cd %s; mkdir -p " MAPS " .local/state/gridwit", scratch_folder());
    scratch_file(".local/state/gridwit/scores-2", text_of("gridwit scores 2\n%s", scores).text);
}

static void open_list(const char *title) {
    tmux_click(tmux_find(title));
    tmux_keys("c");
    wait_for("q back");
}

// Read from the level, so that these tests outlive changes to the shipped ones.
typedef struct {
    Text name, tier;
    const char *id;
    int scoring;
} Shipped;

static Shipped shipped(const char *game_name, int index) {
    const Shelf *shelf = catalog_shelf(catalog_find_game(game_name));
    const char *id = shelf->levels[wrap_int(index, shelf->level_count)].name;
    Fixture *fixture = fixture_open(game_name, id, NULL, 1);
    const Level *level = &fixture->level;
    Shipped found = {text_of("%s", level->name), text_of("%s", level->tier), id,
                     shelf->game->scoring_edition ? shelf->game->scoring_edition(level) : 1};
    fixture_close(fixture);
    return found;
}

TEST(levels_stand_under_their_tiers_with_medals_bests_and_totals) {
    Shipped first = shipped("defense", 0);
    make_home(text_of("defense alone won 4321 %s | scoring %d medals par,unheard-of\n"
                      "defense assisted won 9999 %s | scoring %d\n"
                      "defense alone won 7 run | scoring 1\n",
                      first.id, first.scoring, shipped("defense", 1).id, first.scoring)
                  .text);
    tmux_start("gridwit");
    open_list("Tower defense");
    wait_for("won, 1 of ");
    int row = tmux_find("✓ ○○●  4321").y;
    assert_int_equal(tmux_find(text_of("─ %s ─", first.tier.text).text).y, row - 1);
    assert_int_equal(tmux_find("  ○○○  next").y, row + 1);
    wait_for("assisted 9999, won");
    tmux_keys("Up");
    wait_for("● par");
    wait_for("best 4321, won");
    tmux_keys("u");
    wait_for(text_of("best 7 %ss", catalog_find_game("defense")->run->stage_name).text);
}

TEST(an_older_scorings_best_is_shown_as_such_and_its_win_counts) {
    Shipped first = shipped("stealth", 0);
    assert_true(first.scoring > 1);
    make_home("");
    scratch_file(".local/state/gridwit/scores",
                 text_of("gridwit scores 1\nstealth alone won 9806 %s\n", first.id).text);
    tmux_start("gridwit");
    open_list("Stealth");
    wait_for("level 2 of");
    tmux_keys("Up");
    wait_for("older scoring: best 9806, won");
    wait_for("✓ ○○○ older");
}

TEST(the_autopilot_thinks_aloud_but_never_on_a_listed_level) {
    static const char *const titles[] = {"Lemmings", "Tower defense", "Stealth", "Tic-tac-toe"};
    tmux_start("gridwit --seed 1");
    for (int index = 0; index < COUNT_OF(titles); index++) {
        tmux_click(tmux_find(titles[index]));
        wait_for("Next");
        tmux_keys("Right");
        wait_for("level 2 of");
        wait_until_gone("Next");
        tmux_keys("c");
        wait_for("q back");
        tmux_keys("Down");
        assert_null(strstr(wait_for("level 3 of"), "Next"));
        tmux_keys("q");
    }
}

TEST(the_pinned_entries_stay_in_sight_at_the_least_size) {
    make_home("");
    scratch_file(MAPS "/a.map", "type stealth\nname Shed\nmap\n@$E\n");
    tmux_start("NO_COLOR=1 gridwit --ascii");
    open_list("Stealth");
    tmux_resize(60, 18);
    wait_for("r race  v daredevil");
    tmux_keys("o Up");
    int count = catalog_shelf(catalog_find_game("stealth"))->level_count;
    wait_for(text_of(">%d %.6s", count, shipped("stealth", -1).name.text).text);
    static const char *const pinned[] = {"n Random", "y Today's game", "u Run", "U Today's run",
                                         "o Your own"};
    for (int index = 0; index < COUNT_OF(pinned); index++)
        assert_int_equal(tmux_find(pinned[index]).y, 1 + index);
    for (const char *byte = tmux_screen(); *byte; byte++)
        assert_in_range((unsigned char)*byte, '\n', '~');
}

TEST(the_days_game_has_the_date_as_its_seed_and_a_best_of_its_own) {
    tmux_start("gridwit");
    open_list("Tic-tac-toe");
    tmux_keys("y");
    wait_for(day_print(day_today()).text);
    tmux_keys("Tab");
    wait_for(text_of("seed %d", (int)day_today()).text);
    tmux_keys("+ + + + + +");
    wait_for("WON");
    tmux_keys("q");
    wait_for("q back");
    wait_for("Today's game");
    wait_for("assisted ");
    tmux_keys("n");
    wait_until_gone("assisted ");
}

TEST(a_click_chooses_a_level_and_another_plays_it) {
    Shipped third = shipped("duel", 2);
    tmux_start("gridwit");
    open_list("Duel");
    Point row = tmux_find(text_of(" 3 %.8s", third.name.text).text);
    tmux_click(row);
    wait_for("level 3 of");
    tmux_click(row);
    wait_for(text_of("DUEL  %s", third.name.text).text);
}

TEST(it_reopens_where_it_was_left) {
    tmux_start("gridwit; echo again; read line; gridwit");
    open_list("Stealth");
    tmux_keys("Down Down Left Down q");
    wait_for("q quit");
    tmux_keys("q");
    wait_for("again");
    tmux_keys("Enter");
    wait_for(text_of("‹ %s ›", shipped("defense", 1).name.text).text);
    tmux_keys("Down");
    wait_for(text_of("‹ %s ›", shipped("stealth", 2).name.text).text);
}

TEST(thousands_of_the_users_levels_are_listed_by_tier_and_their_text_stays_text) {
    make_home("");
    run_shell(NULL,
              "cd %s/" MAPS "; for n in $(seq 1000 2999); do "
              "printf 'type snake\\nname Plot %%s\\nsize 6x6\\n' $n > $n.map; done",
              scratch_folder());
    scratch_file(MAPS "/0.map", "type snake\nname %s\033[2Jx\ntier \033]0;t\a\nsize 6x6\n");
    tmux_start("gridwit");
    wait_for("q quit");
    tmux_keys("o");
    wait_for("2001 levels");
    wait_for("Plot 1001");
    tmux_keys("S-Down");
    wait_for("Plot 2999");
    wait_for("]0;t");
    wait_for("[2Jx");
}

static void leave_unfinished(const char *title, const char *keys, const char *sign_of_play) {
    tmux_click(tmux_find(title));
    tmux_keys("Enter");
    wait_for("q back");
    tmux_keys(keys);
    wait_for(sign_of_play);
    tmux_keys("q");
    wait_for("Enter continue");
}

TEST(it_opens_on_continue_where_every_saved_game_can_be_reached) {
    tmux_start("gridwit --seed 1; echo again; read line; gridwit");
    leave_unfinished("Stealth", ". .", "turn 2");
    leave_unfinished("Tic-tac-toe", "Enter", "last move");
    tmux_keys("q");
    wait_for("again");
    tmux_keys("Enter");
    wait_for("saved game 1 of 2");
    tmux_keys("Right");
    wait_for("saved game 2 of 2");
    tmux_keys("Enter");
    wait_for("STEALTH");
    wait_for("turn 2");
}

TEST(a_run_is_started_from_the_list_and_continued_from_it) {
    tmux_start("gridwit --seed 1");
    open_list("Stealth");
    tmux_keys("u Enter");
    wait_until_gone("Today's run");
    tmux_keys("Enter");
    wait_for("x x-ray");
    tmux_keys(". .");
    wait_for("turn 2");
    tmux_keys("q");
    wait_for("C Continue");
    tmux_keys("C");
    wait_for("a run, ");
    tmux_keys("Enter");
    wait_for("turn 2");
}

TEST(a_damaged_save_is_explained_and_does_not_stand_in_the_way) {
    run_shell(NULL, "mkdir -p %s/.local/state/gridwit/saved", scratch_folder());
    scratch_file(".local/state/gridwit/saved/snake-1.game", "gridwit game 1\nrubbish\n");
    tmux_start("gridwit");
    wait_for("Enter play");
    tmux_keys("Up Enter");
    wait_for("snake-1.game:2");
}

TEST(a_bests_replay_can_be_watched_from_the_list) {
    make_home("");
    scratch_file(MAPS "/a.map", "type stealth\nname Shed\nmap\n@$E\n");
    tmux_start("gridwit");
    open_list("Stealth");
    tmux_keys("o Enter");
    wait_for("STEALTH  Shed");
    tmux_keys("Right Right");
    wait_for("WON");
    tmux_keys("q");
    wait_for("p replay best");
    wait_for("✓ ●●");
    tmux_keys("p");
    wait_for("STEALTH  Shed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(levels_stand_under_their_tiers_with_medals_bests_and_totals),
        terminal_test(an_older_scorings_best_is_shown_as_such_and_its_win_counts),
        terminal_test(the_autopilot_thinks_aloud_but_never_on_a_listed_level),
        terminal_test(the_pinned_entries_stay_in_sight_at_the_least_size),
        terminal_test(the_days_game_has_the_date_as_its_seed_and_a_best_of_its_own),
        terminal_test(a_click_chooses_a_level_and_another_plays_it),
        terminal_test(it_reopens_where_it_was_left),
        terminal_test(it_opens_on_continue_where_every_saved_game_can_be_reached),
        terminal_test(a_run_is_started_from_the_list_and_continued_from_it),
        terminal_test(a_damaged_save_is_explained_and_does_not_stand_in_the_way),
        terminal_test(a_bests_replay_can_be_watched_from_the_list),
        terminal_test(thousands_of_the_users_levels_are_listed_by_tier_and_their_text_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
