// The controls for one word or number.
#include "support/spelling.h"
#include "support/yaml/scalars.h"
#include "ui/editor/values.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <utility>

namespace riposte::ui::editor {
namespace {

std::string control_of(const Slot& slot) {
    return name_of_path(slot.path) + (slot.change == Change::insert ? " new" : "");
}

std::string_view key_name(const Slot& slot) {
    const std::string_view name = slot.key != nullptr ? slot.key->name : "";
    return name == "icon" && slot.path.front() == "maneuvers" ? "maneuver icon" : name;
}

const char* hint_for(const Slot& slot) {
    if (slot.change == Change::insert) {
        return "add…";
    }
    return slot.key != nullptr ? slot.key->fallback.c_str() : "";
}

// A record's kind decides which other keys it has.
void put_word(Desk& desk, const Slot& slot, const std::string& word) {
    const KeyPath above(slot.path.begin(), slot.path.end() - 1);
    const yaml::Type* const owner = slot.key != nullptr ? type_at(desk, above) : nullptr;
    if (owner != nullptr && owner->record != nullptr && owner->record->selector == slot.key->name) {
        Data record = value_at(desk, above);
        request_edit(desk, Change::set, above,
                     with_kind(desk, *owner->record, std::move(record), word));
    } else {
        request_edit(desk, slot.change, slot.path,
                     slot.type->kind == yaml::Kind::text ? yaml::prose_data(word)
                                                         : yaml::word_data(word));
    }
}

void draw_choice(Desk& desk, const Row& cell, const Slot& slot, const std::string& control,
                 std::vector<std::string> choices) {
    const std::string& word = value_at(desk, slot.path).text;
    const KeyPath list(slot.path.begin(), slot.path.end() - 1);
    if (slot.change == Change::insert && !type_at(desk, list)->open) { // it allows no repeats
        for (const Data& listed : value_at(desk, list).items) {
            std::erase(choices, listed.text);
        }
    }
    const std::string shown = word.empty() ? hint_for(slot) : word;
    if (const auto picked = cell.choice(control, shown, choices, word.empty() ? quiet_ink : Ink{},
                                        &desk.picks.option_filter)) {
        put_word(desk, slot, choices[*picked]);
    }
}

int step_for(const yaml::Type& type) {
    switch (type.unit) {
    case yaml::Unit::metres:
        return 100;
    case yaml::Unit::ticks:
        return 3;
    case yaml::Unit::whole:
        return 1;
    default:
        return 5;
    }
}

void draw_number(Desk& desk, const Row& cell, const Slot& slot) {
    const yaml::Type& type = *slot.type;
    const Data& value = value_at(desk, slot.path);
    const bool is_written = value.kind == yaml::NodeKind::scalar;
    const int number =
        number_in(is_written ? value : starting_value(desk, type, slot.key), type.unit, type.least);
    const Row field = cell.part(0, cell.width - 40);
    draw_typed(desk, field, hint_for(slot), {slot});
    if (type.unit == yaml::Unit::ticks && is_written) {
        field.text(field.width - 4, fmt::format("{:.3g} s", number / double{sim::ticks_per_second}),
                   {.colour = tint::quiet, .align = Align::right});
    }
    for (const int way : {-1, 1}) {
        const int next = std::clamp(number + way * step_for(type), type.least, type.most);
        if (cell.part(cell.width - (way < 0 ? 38 : 18), 18)
                .button(control_of(slot) + (way < 0 ? " down" : " up"), way < 0 ? "−" : "+",
                        enabled_if(next != number || !is_written))) {
            put_word(desk, slot, as_written(type, next));
        }
    }
}

// The picker's colour counts when the pointer is let go.
void draw_colour(Desk& desk, const Row& cell, const Slot& slot) {
    const yaml::Scalar read = read_scalar(*slot.type, value_at(desk, slot.path).text);
    const ImU32 colour =
        read.complaint.empty() ? colour_of(static_cast<std::uint32_t>(read.number)) : tint::well;
    draw_typed(desk, cell.part(0, cell.width - 40), hint_for(slot), {slot});
    const std::string name = control_of(slot) + " swatch";
    const Row swatch = cell.part(cell.width - 38, 38).band(1, cell.height - 2).control(name);
    swatch.fill(colour);
    swatch.outline(swatch.hovered ? tint::text : tint::rule);
    if (swatch.clicked) {
        ImGui::OpenPopup(name.c_str());
    }
    if (!ImGui::BeginPopup(name.c_str())) {
        return;
    }
    ImU32& held = desk.picks.held_colour;
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(held != 0 ? held : colour);
    std::array picked{parts.x, parts.y, parts.z};
    ImGui::SetNextItemWidth(180 * desk.pen.scale());
    if (ImGui::ColorPicker3("##colour", picked.data(),
                            ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview)) {
        held = ImGui::ColorConvertFloat4ToU32({picked[0], picked[1], picked[2], 1});
    }
    if (held != 0 && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        const render::Rgba chosen = rgba_of(std::exchange(held, 0));
        put_word(desk, slot,
                 fmt::format("#{:02x}{:02x}{:02x}", chosen.red, chosen.green, chosen.blue));
    }
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

std::string complaint_about(const Desk& desk, const Slot& slot, const std::string& words) {
    if (slot.type->kind == yaml::Kind::reference) {
        return ""; // `check` knows which names there are
    }
    const KeyPath& path = slot.path;
    if (key_name(slot) == "id" && path.size() == 3) {
        const KeyPath twin = row_path(desk.view.pack, path.front(), words);
        if (!twin.empty() && twin[1] != path[1]) {
            return "there is a row called " + in_quotes(words) + " already";
        }
    }
    return read_scalar(*slot.type, words).complaint;
}

} // namespace

void draw_typed(Desk& desk, const Row& cell, const char* hint, Typing typing) {
    std::optional<Typing>& pending = desk.picks.typing;
    const std::string name = control_of(typing.slot);
    if (typing.slot.change != Change::insert) {
        typing.words = yaml::trimmed(value_at(desk, typing.slot.path).text);
    }
    cell.field(name, hint, typing.words);
    typing.goes_on = ImGui::IsItemActive();
    if (typing.goes_on || ImGui::IsItemEdited()) {
        if (pending && control_of(pending->slot) != name) {
            finish_typing(desk);
        }
        pending = std::move(typing);
    }
}

void finish_typing(Desk& desk) {
    const std::optional<Typing> typing = std::exchange(desk.picks.typing, std::nullopt);
    if (!typing) {
        return;
    }
    const Slot& slot = typing->slot;
    desk.picks.refusal = {};
    const std::string words(yaml::trimmed(typing->words));
    const bool is_new = slot.change == Change::insert;
    if (words == (is_new ? "" : yaml::trimmed(value_at(desk, slot.path).text))) {
        return;
    }
    if (words.empty() && slot.key != nullptr && !slot.key->is_required) {
        request_edit(desk, Change::remove, slot.path);
    } else if (std::string complaint = complaint_about(desk, slot, words); !complaint.empty()) {
        desk.picks.refusal = {.path = slot.path, .is_error = true, .message = std::move(complaint)};
    } else if (typing->names_new != nullptr) {
        KeyPath path = slot.path;
        path.back() = words;
        if (data_at(desk.view.pack, path) == nullptr) {
            request_edit(desk, Change::set, path, starting_value(desk, *typing->names_new));
        }
    } else {
        // A text under `>` or `|` ends in a line feed, which the field does not show.
        const bool ends_a_line = !is_new && value_at(desk, slot.path).text.ends_with('\n');
        put_word(desk, slot, ends_a_line ? words + '\n' : words);
    }
}

void draw_field(Desk& desk, const Row& cell, const Slot& slot) {
    using enum yaml::Kind;
    const yaml::Type& type = *slot.type;
    if (type.kind == number && slot.change == Change::set) {
        draw_number(desk, cell, slot);
    } else if (type.kind == colour) {
        draw_colour(desk, cell, slot);
    } else if (std::vector<std::string> choices = choices_for(desk, type, key_name(slot));
               type.kind == flag || type.kind == keyword ||
               (type.kind == reference && !type.open)) {
        draw_choice(desk, cell, slot, control_of(slot), std::move(choices));
    } else if (choices.empty()) {
        draw_typed(desk, cell, hint_for(slot), {slot});
    } else {
        draw_typed(desk, cell.part(0, cell.width - 22), hint_for(slot), {slot});
        draw_choice(desk, cell.part(cell.width - 20, 20), slot, control_of(slot) + " choices",
                    std::move(choices));
    }
}

} // namespace riposte::ui::editor
