// Wrapped text for standard output, written with the same pens as the screen.
#ifndef CLI_PAGE_H
#define CLI_PAGE_H

#include "cli/options.h"
#include "engine/picture/pen.h"

typedef struct {
    Canvas canvas;
    Pen pen;
} Page;

void page_open(Page *page, const Options *options);
// Prints the finished lines and frees the page.
void page_print(Page *page);

#endif
