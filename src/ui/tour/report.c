#include "ui/tour/report.h"

#include "ui/chrome.h"

enum { PAGE_WIDTH = 76, ADVICE_ROWS = 4, TITLE_COLUMN = 11 };

static const struct {
    const char *word;
    Style style;
} verdicts[] = {[GUESS_NONE] = {"skipped", INK_DIM},
                [GUESS_RIGHT] = {"right", INK_GREEN},
                [GUESS_WRONG] = {"not quite", INK_ORANGE}};

void report_draw(const Syllabus *syllabus, const Guess *guesses, Canvas *canvas) {
    Rect frame = {0, 0, canvas->size.width, canvas->size.height};
    Pen heading = chrome_bar(canvas, frame, 0), keys = chrome_bar(canvas, frame, -1);
    Size size = {min_int(PAGE_WIDTH, frame.width - 2),
                 min_int(syllabus->count + ADVICE_ROWS, frame.height - 2)};
    Pen page = pen_in(canvas, chrome_centred(canvas, size));
    int right = 0;
    for (int index = 0; index < syllabus->count; index++) {
        right += guesses[index] == GUESS_RIGHT;
        pen_print(&page, verdicts[guesses[index]].style, "%s", verdicts[guesses[index]].word);
        pen_column(&page, TITLE_COLUMN);
        pen_print(&page, INK_PLAIN, "%s\n", syllabus->lessons[index].title);
    }
    pen_print(&page, INK_PLAIN, "\n");
    pen_wrap(&page, INK_GOLD,
             "The games run on these same ideas. In any of them, Tab starts the autopilot, "
             "p f v t show its thinking, and x replays its last search.");
    chrome_title(&heading, "The end of the tour");
    pen_print(&heading, STYLE_BOLD, "%d of %d right at the first try", right, syllabus->count);
    pen_key(&keys, PRESS_ENTER, "leave");
    pen_key(&keys, '<', "previous");
}
