#include <string.h>

#include "engine/catalog.h"
#include "support/tmux.h"

TEST(the_tour_leads_from_the_launcher_through_every_lesson_and_back) {
    tmux_start("gridwit");
    wait_for("Press t for a tour");
    tmux_keys("t");
    for (int index = 0; catalog_lessons[index].name; index++) {
        char heading[40];
        snprintf(heading, sizeof heading, "LESSON %d of", index + 1);
        wait_for(heading);
        tmux_keys(strstr(catalog_lessons[index].text, "answer choice") ? "1" : "Enter");
        wait_for("The answer is");
        tmux_keys("Enter");
    }
    wait_for("THE END OF THE TOUR");
    tmux_keys("Enter");
    wait_for("games that show what they think");
}

TEST(the_last_page_tells_the_first_guess_in_each_lesson) {
    tmux_start("gridwit tour");
    wait_for("LESSON 1 of");
    tmux_keys("Enter");
    wait_for("Not quite.");
    tmux_keys("> Down Down Down Enter");
    wait_for("Right.");
    tmux_keys("< > Enter");
    wait_for("Not quite.");
    for (int index = 1; catalog_lessons[index].name; index++)
        tmux_keys(">");
    wait_for("1 of 12 right at the first try");
    wait_for("not quite  Breadth-first search");
    wait_for("right      Dijkstra");
    wait_for("skipped    Greedy search");
    tmux_keys("<");
    wait_for("LESSON 12 of 12");
    tmux_keys("> >");
    wait_for("exit status 0");
}

TEST(a_tile_is_chosen_by_keys_or_by_a_click) {
    tmux_start("gridwit tour dijkstra dijkstra");
    wait_for("LESSON 1 of 2");
    tmux_keys("Down Down Down Enter");
    wait_for("Right.");
    tmux_keys("Enter");
    wait_for("LESSON 2 of 2");
    tmux_click(tmux_find("5.0"));
    wait_for("Right.");
    tmux_keys("Enter");
    wait_for("exit status 0");
}

TEST(a_choice_is_a_button) {
    tmux_start("gridwit tour hungarian");
    tmux_click(tmux_find("[2] B"));
    wait_for("Not quite. The answer is: A.");
}

TEST(tab_frees_the_viewer_to_change_things_and_q_comes_back) {
    tmux_start("gridwit tour overestimate");
    wait_for("Which route");
    tmux_keys("2");
    wait_for("The truth is");
    tmux_keys("Tab");
    wait_for("q goes back to the lesson");
    tmux_keys("< < < < < <");
    wait_for("found the shortest");
    tmux_keys("q");
    wait_for("Press q again");
    tmux_keys("q");
    wait_for("LESSON 1 of 1");
    wait_for("The truth is");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(the_tour_leads_from_the_launcher_through_every_lesson_and_back),
        terminal_test(the_last_page_tells_the_first_guess_in_each_lesson),
        terminal_test(a_tile_is_chosen_by_keys_or_by_a_click),
        terminal_test(a_choice_is_a_button),
        terminal_test(tab_frees_the_viewer_to_change_things_and_q_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
