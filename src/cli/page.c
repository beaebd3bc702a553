#include "cli/page.h"

enum { PAGE_WIDTH = 79, PAGE_LINES = 600 };

void page_open(Page *page, const Options *options) {
    *page = (Page){.canvas.medium = options->given & OPTION_ASCII ? MEDIUM_ASCII : MEDIUM_UNICODE};
    canvas_reset(&page->canvas, (Size){PAGE_WIDTH, PAGE_LINES});
    page->pen = pen_in(&page->canvas, (Rect){0, 0, PAGE_WIDTH, PAGE_LINES});
}

void page_print(Page *page) {
    page->canvas.size.height = min_int(PAGE_LINES, page->pen.at.y);
    canvas_print(&page->canvas, stdout);
    canvas_free(&page->canvas);
}
