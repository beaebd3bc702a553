// A terminal's bytes, as the presses that they make. The clock is the test's own.
#include <string.h>

#include "support/harness.h"
#include "ui/terminal/decoder.h"
#include "ui/terminal/keymap.h"

static Decoder decoder;
static Microseconds now;
static char heard[400];

static void describe(Press press) {
    static const char *const mouse_words[] = {
        [PRESSED_DRAG] = "drag", [PRESSED_HOVER] = "hover", [PRESSED_RELEASE] = "release"};
    if (press.kind == PRESSED_PASTE)
        text_append(heard, sizeof heard, "'%lc ", (wint_t)press.character);
    else if (press.kind == PRESSED_SCROLL)
        text_append(heard, sizeof heard, "scroll%+d ", press.lines);
    else if (press.kind == PRESSED_BUTTON)
        text_append(heard, sizeof heard, "%s@%d,%d ", press.key == PRESS_ENTER ? "left" : "right",
                    press.cell.x, press.cell.y);
    else if (press_is_motion(press))
        text_append(heard, sizeof heard, "%s@%d,%d ", mouse_words[press.kind], press.cell.x,
                    press.cell.y);
    else if (press.key == PRESS_ARROW)
        text_append(heard, sizeof heard, "%s%s ", press.far ? "far-" : "",
                    direction_names[press.direction]);
    else if (press.character)
        text_append(heard, sizeof heard, "%lc ", (wint_t)press.character);
    else
        text_append(heard, sizeof heard, "%s ", key_label(press.key).text);
}

static const char *pass(Microseconds time) {
    now += time;
    for (Press press; (press = decoder_next(&decoder, now)).kind != PRESSED_NOTHING;)
        describe(press);
    return heard;
}

static const char *feed(const char *bytes) {
    decoder_feed(&decoder, bytes, strlen(bytes), now);
    return pass(0);
}

static void start_afresh(void) {
    decoder = (Decoder){0};
    heard[0] = '\0';
}

typedef struct {
    const char *bytes, *presses;
} Case;

// In one read, then a byte at a time. A key after it shows that nothing is left over or swallowed.
static void expect(const Case *cases, int count, Microseconds gap) {
    for (const Case *next = cases; next < cases + count; next++) {
        char wanted[200];
        snprintf(wanted, sizeof wanted, "%sz ", next->presses);
        start_afresh();
        feed(next->bytes);
        assert_string_equal(feed("z"), wanted);
        start_afresh();
        for (const char *byte = next->bytes; *byte; byte++) {
            feed((char[]){*byte, 0});
            pass(gap);
        }
        assert_string_equal(feed("z"), wanted);
    }
}

TEST(every_terminals_keys_are_read_even_with_their_bytes_far_apart) {
    static const Case cases[] = {
        {"\033[A\033OB\033[C\033OD", "north south east west "},
        {"\033[1;2A\033O2B\033[1;5C", "far-north far-south east "},
        {"\033[a\033[b\033[c\033[d\033Oa", "far-north far-south far-east far-west north "},
        {"\033Op\033Oq\033Oy\033Ok\033Om\033On\033Ol\033OM", "0 1 9 + - . , Enter "},
        {"\033[3~\033[5~\033[6~\177\b\t\r", "Bksp scroll-16 scroll+16 Bksp Bksp Tab Enter "},
        {"kLsAé迷", "north far-east south far-west é 迷 "},
    };
    expect(cases, COUNT_OF(cases), 40 * MILLISECOND);
}

TEST(no_click_is_lost_among_keys_or_other_clicks) {
    static const Case cases[] = {
        {"p\033[<0;5;7M\033[<0;5;7m\033[<2;300;1Mu", "p left@4,6 release@4,6 right@299,0 u "},
        {"\033[M %'\033[M#%'\033[M\"\xf0!u", "left@4,6 release@4,6 right@207,0 u "},
        {"\033[<32;2;2M\033[<35;3;2M\033[M@!!\033[MC!!", "drag@1,1 hover@2,1 drag@0,0 hover@0,0 "},
        {"\033[<64;1;1M\033[Ma!!\033[<66;1;1M\033[<1;1;1M\033[<128;1;1M", "scroll-3 scroll+3 "},
        {"\033\033[<35;3;2M", "Esc hover@2,1 "},
    };
    expect(cases, COUNT_OF(cases), 40 * MILLISECOND);
}

TEST(alt_keys_replies_and_unknown_sequences_are_dropped_whole) {
    static const Case cases[] = {
        {"\033b\033\r\033é\033\177", ""},
        {"\033\033[D\033\033OD", ""},
        {"\033]11;rgb:1a1a/2b2b/3c3c\a\033]10;rgb:ffff/dddd/aaaa\033\\", ""},
        {"\033P>|XTerm(379)\033\\\033_Gi=1;OK\033\\", ""},
        {"\033[?64;1;2c\033[>41;379;0c\033[?2004;1$y\033[12;40R\033[I\033[6c", ""},
        {"\033[[A\033[15~\033OP\033[3$\033[H\033[201~\033[99999999999;1;1;1A", ""},
        {"\033[1;\033[A\033]11;\033[B", "north south "},
        {"\xff\xc3", ""},
    };
    expect(cases, COUNT_OF(cases), MILLISECOND);
}

TEST(a_reply_longer_than_the_buffer_is_dropped_whole) {
    start_afresh();
    feed("\033]52;c;");
    for (int count = 0; count < 5 * DECODER_BYTES; count++)
        feed("q");
    assert_string_equal(feed("\033\\z"), "z ");
}

TEST(escape_is_prompt_and_takes_no_later_key_with_it) {
    start_afresh();
    assert_string_equal(feed("\033"), "");
    assert_in_range(decoder_due(&decoder) - now, 1, 100 * MILLISECOND);
    assert_string_equal(pass(100 * MILLISECOND), "Esc ");
    assert_true(decoder_due(&decoder) == NEVER);
    feed("\033");
    pass(40 * MILLISECOND);
    assert_string_equal(feed("q"), "Esc Esc q ");
    start_afresh();
    feed("\033\033\033");
    assert_string_equal(pass(100 * MILLISECOND), "Esc Esc Esc ");
}

TEST(what_is_never_finished_is_given_up) {
    static const char *const beginnings[] = {"\033[", "\033]", "\033[M ", "\xe8",
                                             "\033[200~\033[20"};
    for (int index = 0; index < COUNT_OF(beginnings); index++) {
        start_afresh();
        feed(beginnings[index]);
        pass(decoder_due(&decoder) - now);
        assert_string_equal(feed("z"), "z ");
    }
}

TEST(an_alt_key_that_could_open_a_reply_swallows_no_later_key) {
    for (const char *key = "]P_^X"; *key; key++) {
        start_afresh();
        feed((char[]){'\033', *key, 0});
        pass(200 * MILLISECOND);
        assert_string_equal(feed("z"), "z ");
    }
    start_afresh();
    feed("\033]");
    pass(200 * MILLISECOND);
    assert_string_equal(feed("11;rgb:00/00/00\az"), "z ");
}

TEST(a_paste_is_only_ever_text) {
    static const Case cases[] = {
        {"\033[200~qq\r\té\033[201~", "'q 'q 'é "},
        {"\033[200~\033[A\033\033[201~", "'[ 'A "},
        {"\033\033[200~r\033[201~", "Esc 'r "},
    };
    expect(cases, COUNT_OF(cases), 40 * MILLISECOND);
}

TEST(letters_that_come_all_at_once_are_marked_but_not_lost) {
    static const struct {
        const char *bytes;
        bool amid_text;
    } cases[] = {{"arrow", true}, {"qq", true}, {" +r\r", false}, {"\033[Aqq", false}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        start_afresh();
        decoder_feed(&decoder, cases[index].bytes, strlen(cases[index].bytes), now);
        Press press = decoder_next(&decoder, now);
        assert_int_equal(press.kind, PRESSED_KEY);
        assert_int_equal(press.amid_text, cases[index].amid_text);
    }
}

TEST(a_terminals_own_keys_come_before_the_usual_ones) {
    start_afresh();
    decoder.own_keys[0] = (OwnKey){"\033A", keymap_arrow(NORTH, false)};
    assert_string_equal(feed("\033A\033B\033[C"), "north east ");
}

int main(void) {
    text_start();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_terminals_keys_are_read_even_with_their_bytes_far_apart),
        cmocka_unit_test(no_click_is_lost_among_keys_or_other_clicks),
        cmocka_unit_test(alt_keys_replies_and_unknown_sequences_are_dropped_whole),
        cmocka_unit_test(a_reply_longer_than_the_buffer_is_dropped_whole),
        cmocka_unit_test(escape_is_prompt_and_takes_no_later_key_with_it),
        cmocka_unit_test(what_is_never_finished_is_given_up),
        cmocka_unit_test(an_alt_key_that_could_open_a_reply_swallows_no_later_key),
        cmocka_unit_test(a_paste_is_only_ever_text),
        cmocka_unit_test(letters_that_come_all_at_once_are_marked_but_not_lost),
        cmocka_unit_test(a_terminals_own_keys_come_before_the_usual_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
