#include "support/text.h"
#include "ui/inspector/pen.h"
#include "ui/inspector/versions.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui::inspector {
namespace {

// Puts one ImGui item over a row, under an id of its own, and leaves the cursor where it was.
class Placed {
public:
    Placed(const Row& row, std::string_view name) : cursor_(ImGui::GetCursorScreenPos()) {
        ImGui::PushID(static_cast<int>(std::hash<std::string_view>{}(name)));
        ImGui::SetCursorScreenPos(row.at(0, 0));
    }
    ~Placed() {
        ImGui::PopID();
        ImGui::SetCursorScreenPos(cursor_);
    }
    Placed(const Placed&) = delete;
    Placed& operator=(const Placed&) = delete;

private:
    ImVec2 cursor_;
};

// Enter takes the first that passes the filter.
std::optional<std::size_t> pick_from(Pen& pen, std::string_view name, std::string_view shown,
                                     std::span<const std::string> options, std::string* filter) {
    if (filter != nullptr) {
        const Row line = pen.row(20);
        if (ImGui::IsWindowAppearing()) {
            filter->clear();
            ImGui::SetKeyboardFocusHere();
        }
        line.field("option filter", "type to narrow…", *filter);
    }
    const std::string wanted = filter != nullptr ? folded(*filter) : "";
    std::vector<std::size_t> passing;
    for (std::size_t index = 0; index < options.size(); ++index) {
        if (folded(options[index]).find(wanted) != std::string::npos) {
            passing.push_back(index);
        }
    }
    std::optional<std::size_t> picked;
    if (!wanted.empty() && !passing.empty() && ImGui::IsKeyPressed(ImGuiKey_Enter)) {
        picked = passing.front();
    }
    pen.rows(passing.size(), 17, [&](std::size_t place) {
        const std::string& words = options[passing[place]];
        const Row option =
            pen.list_row(std::string(name) + ": " + words, lit_if(words == shown), 17);
        option.text(3, words);
        picked = option.clicked ? passing[place] : picked;
    });
    return picked;
}

} // namespace

ImVec2 Row::at(float x, float y) const {
    return {std::round(corner.x + x * pen->scale()), std::round(corner.y + y * pen->scale())};
}

Row Row::part(float x, float part_width) const {
    Row piece = *this;
    piece.corner.x += x * pen->scale();
    piece.width = part_width;
    return piece;
}

Row Row::band(float y, float band_height) const {
    Row piece = *this;
    piece.corner.y += y * pen->scale();
    piece.height = band_height;
    return piece;
}

float Row::pointer_x() const {
    // With no pointer, ImGui gives a place that fits no integer.
    return ImGui::IsMousePosValid() ? (ImGui::GetIO().MousePos.x - corner.x) / pen->scale() : 0;
}

bool Row::under_pointer() const {
    return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(at(0, 0), at(width, height));
}

void Row::fill(ImU32 colour) const {
    if (visible && width > 0) {
        ImGui::GetWindowDrawList()->AddRectFilled(at(0, 0), at(width, height), colour);
    }
}

void Row::outline(ImU32 colour) const {
    band(0, 1).fill(colour);
    band(height - 1, 1).fill(colour);
    part(0, 1).fill(colour);
    part(width - 1, 1).fill(colour);
}

void Row::meter(int amount, int most, ImU32 colour) const {
    fill(tint::well);
    const float share = static_cast<float>(amount) / static_cast<float>(std::max(most, 1));
    part(0, width * std::clamp(share, 0.0F, 1.0F)).fill(colour);
}

float Row::text(float x, std::string_view words, const Ink& ink) const {
    Ink fitted = ink;
    if (fitted.room <= 0) {
        fitted.room = ink.align == Align::right ? x : width - x;
    }
    if (visible && !words.empty() && fitted.room > 8) {
        pen->write({at(x, 0).x, corner.y + height * pen->scale() / 2}, words, fitted);
    }
    const float taken = std::min(pen->measure(words, ink.face), fitted.room) + 6;
    return ink.align == Align::right ? x - taken : x + taken;
}

void Row::centred(std::string_view words, Ink ink) const {
    ink.align = Align::centre;
    ink.room = std::max(width, 9.0F);
    text(width / 2, words, ink);
}

float Row::key(float x, ImU32 colour, std::string_view words) const {
    part(x, 8).band(height / 2 - 4, 8).fill(colour);
    return text(x + 11, words, quiet_ink) + 2;
}

void Row::icon(float x, std::string_view name, float size, ImU32 colour) const {
    if (visible) {
        const render::Rgba shade = rgba_of(colour);
        pen->paint(at(x + size / 2, height / 2), size,
                   [name = std::string(name), shade](render::Canvas& canvas, render::Point centre,
                                                     float across) {
                       canvas.icon(name, centre, across, shade);
                   });
    }
}

void Row::portrait(float x, const sim::ActorLook& actor) const {
    if (visible) {
        pen->paint(at(x + height / 2, height / 2), height - 2,
                   [&actor](render::Canvas& canvas, render::Point centre, float across) {
                       canvas.portrait(actor, centre, across / 2);
                   });
    }
}

void Row::tip(std::string_view words) const {
    if (words.empty() || !under_pointer()) {
        return;
    }
    ImGui::SetNextWindowSize({std::min(pen->measure(words) + 16, 320.0F) * pen->scale(), 0});
    ImGui::BeginTooltip();
    pen->paragraph(words, tint::text);
    ImGui::EndTooltip();
}

Row Row::control(std::string_view name) const {
    const Placed placed(*this, name);
    const ImVec2 least = at(0, 0);
    const ImVec2 most = at(width, height);
    Row live = *this;
    live.clicked = ImGui::InvisibleButton(
        "control", {std::max(most.x - least.x, 1.0F), std::max(most.y - least.y, 1.0F)});
    live.hovered = ImGui::IsItemHovered();
    pen->mark(name);
    return live;
}

bool Row::button(std::string_view name, std::string_view label, Lit lit) const {
    const Row face = band(1, height - 2).control(name);
    if (lit == Lit::disabled) {
        face.fill(tint::bar);
        face.centred(label, {.colour = tint::faint});
        return false;
    }
    face.fill(lit == Lit::yes ? tint::accent : face.hovered ? tint::chosen : tint::button);
    face.centred(label);
    return face.clicked;
}

bool Row::button(std::string_view label, Lit lit) const {
    return button(label, label, lit);
}

bool Row::checkbox(std::string_view label, bool& on) const {
    const Row whole = control(label);
    on = on != whole.clicked;
    const Row box = part(2, 13).band(height / 2 - 6.5F, 13);
    box.fill(whole.hovered ? tint::button : tint::field);
    if (on) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        for (const ImVec2 point : {box.at(3, 7), box.at(5.5F, 10), box.at(10.5F, 3)}) {
            list.PathLineTo(point);
        }
        stroke_path(list, tint::accent, 2 * pen->scale());
    }
    text(20, label);
    return whole.clicked;
}

bool Row::field(std::string_view name, const char* hint, std::string& words) const {
    const Placed placed(band(height / 2 - 8, 16), name);
    constexpr std::size_t room_to_type = 2048;
    std::string letters = words;
    letters.resize(words.size() + room_to_type);
    // ImGui still edits a text that its font cannot show, unseen, and the canvas draws it.
    const bool unseen = !pen->in_atlas(words);
    int caret = -1; // in bytes
    const auto note_caret = [](ImGuiInputTextCallbackData* data) {
        *static_cast<int*>(data->UserData) = data->CursorPos;
        return 0;
    };
    ImGui::SetNextItemWidth(width * pen->scale());
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {4 * pen->scale(), pen->scale()});
    ImGui::PushStyleColor(ImGuiCol_Text, unseen ? 0 : tint::text);
    ImGui::InputTextWithHint("##field", hint, letters.data(), letters.size(),
                             ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackAlways,
                             note_caret, &caret);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    if (caret >= 0) {
        pen->edited_field = {corner.x, corner.y, width * pen->scale(), height * pen->scale()};
    }
    if (unseen) {
        text(4, letters.data());
    }
    if (unseen && caret >= 0) {
        const float before = pen->measure({letters.data(), static_cast<std::size_t>(caret)});
        const bool reversed = render::direction_of(words) == render::Direction::right_to_left;
        const float x = 4 + (reversed ? pen->measure(words) - before : before);
        part(std::min(x, width - 1), 1).band(height / 2 - 7, 14).fill(tint::text);
    }
    pen->mark(name);
    words = letters.data();
    return ImGui::IsItemDeactivatedAfterEdit();
}

std::optional<std::size_t> Row::choice(std::string_view name, std::string_view shown,
                                       std::span<const std::string> options, const Ink& ink,
                                       std::string* filter) const {
    const Row face = band(1, height - 2).control(name);
    face.fill(face.hovered ? tint::button : tint::field);
    if (width > 30) {
        face.text(5, shown, {.colour = ink.colour, .room = width - 22});
    }
    const Row arrow = face.part(width - 14, 8).band(face.height / 2 - 2, 5);
    ImGui::GetWindowDrawList()->AddTriangleFilled(arrow.at(0, 0), arrow.at(8, 0), arrow.at(4, 5),
                                                  tint::text);
    const Placed placed(*this, name);
    if (face.clicked) {
        ImGui::OpenPopup("options");
    }
    if (!ImGui::IsPopupOpen("options")) {
        return std::nullopt;
    }
    constexpr std::size_t most_in_sight = 14;
    filter = options.size() > most_in_sight ? filter : nullptr;
    const float scale = pen->scale();
    const float tall = static_cast<float>(std::min(options.size(), most_in_sight)) * 17 +
                       (filter != nullptr ? 30.0F : 10.0F);
    const float wide = std::max(width, 170.0F);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImVec2 place = at(0, at(0, height + tall).y < screen.y ? height : -tall);
    place.x = std::min(place.x, screen.x - wide * scale);
    ImGui::SetNextWindowPos(place);
    ImGui::SetNextWindowSize({wide * scale, tall * scale});
    std::optional<std::size_t> picked;
    if (ImGui::BeginPopup("options", ImGuiWindowFlags_NoMove)) {
        picked = pick_from(*pen, name, shown, options, filter);
        if (picked || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    return picked;
}

} // namespace riposte::ui::inspector
