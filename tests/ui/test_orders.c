// Orders on the play screen, with no terminal.
#include "support/harness.h"
#include "ui/play/controls/play_orders.h"
#include "ui/play/rounds/play_start.h"

static App app = {APP_GAME};
static Play play = {&app};

static const char *record_while_a_frame_is_drawn(const Scene *scene, Xray *xray) {
    (void)scene;
    play.screen.changed = false;
    xray->count = 1;
    return NULL;
}

TEST(an_xray_that_was_slow_to_record_is_shown_without_another_key) {
    assert_true(play_start(&play, &(Setup){{.name = "board", .text = "type lab\nsize 8x8\n"}}));
    Game slow = *play_game(&play);
    slow.xray = record_while_a_frame_is_drawn;
    play_contestant(&play)->match.world.game = &slow;
    play_carry_out(&play, (Order){ORDER_XRAY});
    assert_int_equal(play_mode(&play), MODE_XRAY);
    assert_true(play.screen.changed);
    session_close(&play.session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_xray_that_was_slow_to_record_is_shown_without_another_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
