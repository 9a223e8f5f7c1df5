// Keeps drawing inside a box.
#pragma once

#include "ui/kit/pen.h"

#include <span>

namespace riposte::ui {

// Clips all that is drawn while it lives. Words that it trims count as cut in the transcript.
class Clip {
public:
    Clip(const Pen& pen, Rect box)
        : pen_(pen), box_(box), first_(pen.transcript != nullptr ? pen.transcript->size() : 0) {
        pen_.canvas.set_clip(box);
    }
    ~Clip() {
        pen_.canvas.set_clip(std::nullopt);
        if (pen_.transcript != nullptr) {
            for (DrawnText& text : std::span(*pen_.transcript).subspan(first_)) {
                text.cut = text.cut || !box_.contains(text.box.corner()) ||
                           !box_.contains(text.box.far_corner());
            }
        }
    }
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;

private:
    Pen pen_;
    Rect box_;
    std::size_t first_;
};

} // namespace riposte::ui
