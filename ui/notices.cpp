#include "ui/notices.h"

#include "ui/kit/parts.h"

#include <algorithm>

namespace riposte::ui {
namespace {

constexpr std::size_t notices_shown = 3;
constexpr std::size_t notices_kept = 12;
constexpr double notice_fade_seconds = 0.4;

double seconds_to_read(const Notices::Notice& notice) {
    return std::min(12.0, 2.5 + static_cast<double>(notice.text.size()) / 20);
}

} // namespace

void Notices::post(std::string text, Tone tone) {
    std::erase_if(notices_, [&text](const Notice& notice) { return notice.text == text; });
    if (notices_.size() == notices_kept) {
        notices_.erase(notices_.begin());
    }
    notices_.push_back({std::move(text), tone, {}});
}

void Notices::draw(render::Canvas& canvas, const Settings& settings, double seconds,
                   const NoticeRoom& room, Transcript* transcript) {
    std::erase_if(notices_, [seconds](const Notice& notice) {
        return notice.shown_at && seconds - *notice.shown_at > seconds_to_read(notice);
    });
    constexpr Point margin{18, 9};
    const Pen pen = pen_for(canvas, settings, seconds, transcript);
    const Type type{14, room.box.width - 2 * margin.x, Align::centre};
    float top = room.box.y;
    bottom_ = 0;
    for (std::size_t row = 0; row < std::min(notices_.size(), notices_shown); ++row) {
        Notice& notice = notices_[row];
        const Rgba accent = notice.tone == Tone::warning ? colour::warning : colour::gold;
        const Line line{plain(notice.text, mixed(accent, colour::white, 0.6F))};
        Rect box = placard_box(pen, line, top, type);
        box.x = room.box.centre().x - box.width / 2;
        if (row > 0 && box.bottom() > room.box.bottom()) {
            return;
        }
        notice.shown_at = notice.shown_at.value_or(seconds);
        const double left = seconds_to_read(notice) - (seconds - *notice.shown_at);
        const Fade fade(pen, share_of(left, notice_fade_seconds) *
                                 notice.way.opacity(box, room.focus, seconds));
        draw_plate(pen, box, accent);
        write_paragraph(pen, line, box.grown(-margin), type);
        bottom_ = box.bottom();
        top = bottom_ + 6;
    }
}

} // namespace riposte::ui
