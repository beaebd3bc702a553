// The architect's last review: how the rest of the game went with each zeal for walls.
#ifndef DEFENSE_VIEW_XRAY_REVIEW_H
#define DEFENSE_VIEW_XRAY_REVIEW_H

#include "defense/view/xray/steps.h"

void defense_record_review(const Review *review, Xray *xray);
void defense_draw_rehearsal(const Picture *picture);

#endif
