// The docs' examples: every ```map fence is a valid level, every command in a ```sh fence
// works, and every link and source file that they name exists.
#include <glob.h>
#include <libgen.h>
#include <string.h>
#include <unistd.h>

#include "support/harness.h"

typedef struct {
    const char *page;
    int levels, commands, links;
} Reading;

// Without a terminal, a good command for the screen gets as far as asking for one.
static void run_example(Reading *reading, const char *line) {
    const char *output;
    if (strncmp(line, "gridwit", strlen("gridwit")) != 0)
        return;
    if (run_shell(&output, "%s", line) != 0 && !strstr(output, "needs a terminal"))
        fail_msg("%s: %s\n%s", reading->page, line, output);
    reading->commands++;
}

static void expect_file(Reading *reading, const char *folder, const char *name, size_t length) {
    char path[600];
    snprintf(path, sizeof path, "%s/%.*s", folder, (int)length, name);
    if (access(path, F_OK) != 0)
        fail_msg("%s names %s, which does not exist", reading->page, path);
    reading->links++;
}

static void check_links(Reading *reading, const char *line) {
    char page[300];
    snprintf(page, sizeof page, "%s", reading->page);
    const char *folder = dirname(page);
    for (const char *link = line; (link = strstr(link, "](")); link += 2)
        if (strncmp(link + 2, "http", 4) != 0)
            expect_file(reading, folder, link + 2, strcspn(link + 2, "#)"));
    static const char *const roots[] = {"`src/", "`games/", "`tests/", "`scripts/"};
    for (int root = 0; root < COUNT_OF(roots); root++) {
        for (const char *name = line; (name = strstr(name, roots[root])); name++) {
            size_t length = strspn(name + 1, "abcdefghijklmnopqrstuvwxyz_./");
            if (name[1 + length] == '`')
                expect_file(reading, ".", name + 1, length);
        }
    }
}

static void read_page(Reading *reading) {
    Arena arena = {0};
    const char *cause, *fence = NULL;
    char *rest = text_read_file(reading->page, &arena, &cause), level[8000] = "";
    assert_non_null(rest);
    for (char *line; (line = text_next_line(&rest));) {
        bool is_fence = strncmp(line, "```", 3) == 0;
        if (is_fence && level[0]) {
            assert_string_equal(level_messages(level), "");
            reading->levels++;
            level[0] = '\0';
        }
        if (is_fence)
            fence = fence ? NULL : line + 3;
        else if (!fence)
            check_links(reading, line);
        else if (strcmp(fence, "map") == 0)
            text_append(level, sizeof level, "%s\n", line);
        else if (strcmp(fence, "sh") == 0)
            run_example(reading, line);
    }
    arena_free(&arena);
}

TEST(every_example_in_the_docs_works) {
    glob_t pages;
    assert_int_equal(glob("README.md", 0, NULL, &pages), 0);
    assert_int_equal(glob("docs/*.md", GLOB_APPEND, NULL, &pages), 0);
    assert_int_equal(glob("docs/*/*.md", GLOB_APPEND, NULL, &pages), 0);
    Reading reading = {0};
    for (size_t index = 0; index < pages.gl_pathc; index++) {
        reading.page = pages.gl_pathv[index];
        read_page(&reading);
    }
    globfree(&pages);
    assert_true(reading.levels >= 6 && reading.commands >= 6 && reading.links >= 6);
}

// On a copy, whose pictures are gone and whose frames are spoilt.
TEST(every_picture_in_the_docs_is_redrawn_by_the_command_beside_it) {
    const char *output, *copy = scratch_folder();
    run_shell(NULL,
              "cp -R README.md bots docs scripts %s; cd %s; rm docs/pictures/*;"
              "python3 -c pass || rm docs/bots.md;"
              "awk '1; /^```text/ { print \"STALE\" }' docs/ai.md > spoilt; mv spoilt docs/ai.md",
              copy, copy);
    if (run_shell(&output, "cd %s; sh scripts/pictures.sh", copy) != 0 || output[0])
        fail_msg("%s", output);
    assert_int_equal(run_shell(NULL, "grep STALE %s/docs/ai.md", copy), 1);
    assert_int_equal(
        run_shell(NULL,
                  "for picture in docs/pictures/*; do grep -q '</svg>' %s/$picture || exit; done",
                  copy),
        0);

    scratch_file("README.md", "```text\nold\n```\n\n```sh\ngridwit render nothing\n```\n");
    assert_int_equal(run_shell(&output, "cd %s; sh scripts/pictures.sh", copy), 1);
    assert_contains(output, "README.md:1: failed: gridwit render nothing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_in_the_docs_works),
        cmocka_unit_test(every_picture_in_the_docs_is_redrawn_by_the_command_beside_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
