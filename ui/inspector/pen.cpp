#include "ui/inspector/pen.h"

#include "support/text.h"
#include "ui/inspector/versions.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace riposte::ui::inspector {
namespace {

void in_window(const char* id, render::Rect box, ImGuiWindowFlags flags,
               const std::function<void()>& draw) {
    ImGui::SetNextWindowPos({box.x, box.y});
    ImGui::SetNextWindowSize({box.width, box.height});
    ImGui::Begin(id, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    draw();
    ImGui::End();
}

void edge_to_edge(Pen& pen, render::Rect box, const std::function<void(const Row&)>& draw) {
    ImGui::PushClipRect({box.x, box.y}, {box.right(), box.bottom()}, false);
    draw(pen.row_at(box));
    ImGui::PopClipRect();
}

} // namespace

void in_panel(Pen& pen, const char* id, render::Rect box, const std::function<void()>& draw) {
    in_window(id, box, 0, [&] {
        edge_to_edge(pen, box, [](const Row& whole) { whole.outline(tint::rule); });
        draw();
    });
}

void in_whole(Pen& pen, const char* id, render::Rect box,
              const std::function<void(const Row&)>& draw, ImGuiWindowFlags flags) {
    in_window(id, box, flags | ImGuiWindowFlags_NoBackground,
              [&] { edge_to_edge(pen, box, draw); });
}

float scale_for(render::Point output_pixels) {
    const float fit = std::min(std::max(output_pixels.x, 320.0F) / render::screen_width,
                               std::max(output_pixels.y, 180.0F) / render::screen_height);
    // A bigger window shows more rows as well as bigger ones. Steps spare the fonts a rebuild on
    // every pixel of a resize.
    return std::floor((fit > 1 ? 1 + (fit - 1) * 0.7F : fit) * 16) / 16;
}

void Pen::begin_frame(float scale, const Faces& faces) {
    scale_ = scale;
    faces_ = faces;
    pictures_.clear();
    controls_.clear();
    transcript_.clear();
}

bool Pen::in_atlas(std::string_view words) const {
    while (!words.empty()) {
        const char32_t code = pop_letter(words).code;
        if (code >= 0x80 && (code > IM_UNICODE_CODEPOINT_MAX ||
                             !has_letter(*faces_[0], static_cast<ImWchar>(code)))) {
            return false;
        }
    }
    return true;
}

render::TextStyle Pen::style_of(const Ink& ink) const {
    constexpr float inter_line_ems = 1.21F; // ImGui sizes a font by the height of its line
    return {.size =
                pixels_of(*faces_.at(static_cast<std::size_t>(ink.face))) / scale_ / inter_line_ems,
            .colour = rgba_of(ink.colour),
            .font = ink.face == Face::regular ? render::Font::regular : render::Font::bold,
            .align = ink.align,
            .direction = render::Direction::left_to_right};
}

float Pen::measure(std::string_view words, Face face) const {
    if (words.empty()) {
        return 0;
    }
    if (!in_atlas(words)) {
        return canvas_->measure(words, style_of({.face = face}));
    }
    ImFont& font = *faces_.at(static_cast<std::size_t>(face));
    return font.CalcTextSizeA(pixels_of(font), FLT_MAX, 0, words.data(),
                              words.data() + words.size())
               .x /
           scale_;
}

float Pen::height_left() const {
    return std::floor(ImGui::GetContentRegionAvail().y / scale_);
}

Row Pen::row(float height) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, std::round(height * scale_)};
    ImGui::Dummy(size);
    return row_at({corner.x, corner.y, size.x, size.y});
}

Row Pen::row_at(render::Rect pixels) {
    return {.pen = this,
            .corner = {pixels.x, pixels.y},
            .width = pixels.width / scale_,
            .height = pixels.height / scale_,
            .visible =
                ImGui::IsRectVisible({pixels.x, pixels.y}, {pixels.right(), pixels.bottom()})};
}

Row Pen::list_row(std::string_view name, Lit lit, float height) {
    const Row listed = row(height).control(name);
    if (lit == Lit::yes || listed.hovered) {
        listed.fill(lit == Lit::yes ? tint::chosen : tint::field);
    }
    return listed;
}

Row Pen::striped_row(std::size_t index, float height) {
    const Row striped = row(height);
    if (index % 2 == 1) {
        striped.fill(tint::stripe);
    }
    return striped;
}

void Pen::gap(float height) {
    row(height);
}

void Pen::rule() {
    row(7).band(3, 1).fill(tint::rule);
}

bool Pen::section(std::string_view name, std::string_view title) {
    const Row header = row(20).band(2, 17).control(name);
    bool& folded = *ImGui::GetStateStorage()->GetBoolRef(
        static_cast<ImGuiID>(std::hash<std::string_view>{}(name)));
    folded = folded != header.clicked;
    header.fill(header.hovered ? tint::button : tint::field);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (folded) {
        list.AddTriangleFilled(header.at(6, 4), header.at(13, 8.5F), header.at(6, 13), tint::text);
    } else {
        list.AddTriangleFilled(header.at(5, 5), header.at(14, 5), header.at(9.5F, 12), tint::text);
    }
    header.text(19, title);
    return !folded;
}

void Pen::paragraph(std::string_view words, ImU32 colour) {
    // ImGui rounds each letter's width, so its lines can be a little longer than the canvas's.
    const float width = ImGui::GetContentRegionAvail().x / scale_ * 0.92F;
    const std::array runs{render::TextRun{words}};
    for (const auto& line : canvas_->wrap(runs, style_of({}).size, width)) {
        row(15).text(0, line.empty() ? "" : line.front().words, {.colour = colour});
    }
}

void Pen::rows(std::size_t count, float height, const std::function<void(std::size_t)>& draw) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), std::round(height * scale_));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            draw(static_cast<std::size_t>(index));
        }
    }
}

void Pen::scrolling(const char* id, float height, const std::function<void()>& draw) {
    if (ImGui::BeginChild(id, {0, std::max(height, line_height) * scale_})) {
        draw();
    }
    ImGui::EndChild();
}

void Pen::write(ImVec2 left_middle, std::string_view words, const Ink& ink) {
    ImFont* const font = faces_.at(static_cast<std::size_t>(ink.face));
    const float pixels = pixels_of(*font);
    std::string shown(words);
    std::ranges::replace_if(
        shown, [](unsigned char letter) { return letter < ' '; }, ' ');
    transcript_.append(shown).push_back('\n');
    if (!in_atlas(shown)) {
        render::TextStyle style = style_of(ink);
        shown = canvas_->shorten(shown, ink.room + 1, style);
        paint(left_middle, style.size,
              [shown, style](render::Canvas& canvas, render::Point at, float size) mutable {
                  style.size = size;
                  canvas.text(shown, at, style);
              });
        return;
    }
    if (measure(shown, ink.face) > ink.room + 1) {
        const char* rest = nullptr;
        const float room = std::max(1.0F, ink.room - measure("…", ink.face)) * scale_;
        font->CalcTextSizeA(pixels, room, 0, shown.data(), shown.data() + shown.size(), &rest);
        shown.resize(static_cast<std::size_t>(rest - shown.data()));
        shown += "…";
    }
    const float back = ink.align == Align::left ? 0 : ink.align == Align::centre ? 0.5F : 1;
    const ImVec2 corner{std::round(left_middle.x - back * measure(shown, ink.face) * scale_),
                        std::floor(left_middle.y - pixels / 2)};
    ImGui::GetWindowDrawList()->AddText(font, pixels, corner, ink.colour, shown.data(),
                                        shown.data() + shown.size());
}

void Pen::paint(ImVec2 centre, float size,
                std::function<void(render::Canvas&, render::Point, float)> picture) {
    pictures_.emplace_back([this, centre, size, picture = std::move(picture)] {
        picture(*canvas_, canvas_->to_logical({centre.x, centre.y}),
                size * scale_ / canvas_->scale());
    });
    ImGui::GetWindowDrawList()->AddCallback(
        [](const ImDrawList*, const ImDrawCmd* command) {
            (*static_cast<std::function<void()>*>(command->UserCallbackData))();
        },
        &pictures_.back());
}

void Pen::mark(std::string_view control) {
    const ImVec2 least = ImGui::GetItemRectMin();
    const ImVec2 most = ImGui::GetItemRectMax();
    const ImVec2 middle{(least.x + most.x) / 2, (least.y + most.y) / 2};
    if (ImGui::IsRectVisible(middle, {middle.x + 1, middle.y + 1})) {
        controls_.emplace(control, render::Point{middle.x, middle.y});
    }
}

std::optional<render::Point> Pen::locate(std::string_view control) const {
    const auto found = controls_.find(control);
    return found == controls_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace riposte::ui::inspector
