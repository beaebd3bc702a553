#include "cli/page.h"

enum { PAGE_WIDTH = 79, PAGE_LINES = 240 };

void page_open(Page *page) {
    *page = (Page){0};
    canvas_reset(&page->canvas, (Size){PAGE_WIDTH, PAGE_LINES});
    page->pen = pen_in(&page->canvas, (Rect){0, 0, PAGE_WIDTH, PAGE_LINES});
}

void page_print(Page *page, const Options *options) {
    page->canvas.size.height = min_int(PAGE_LINES, page->pen.at.y);
    canvas_print(&page->canvas, options->given & OPTION_ASCII, stdout);
    canvas_free(&page->canvas);
}
