// The form for a row, which comes wholly from the table of keys.
#include "support/lists.h"
#include "ui/editor/things.h"
#include "ui/editor/values.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui::editor {
namespace {

constexpr float form_line = 19;
constexpr float form_indent = 9;
constexpr float label_share = 0.4F;
constexpr std::size_t most_entries_unfolded = 3;

void draw_entry(Desk& desk, const Slot& slot, const std::string& label);
void draw_contents(Desk& desk, const Slot& slot, bool lists_every_key);

void indented(Desk& desk, const std::function<void()>& draw) {
    const float by = form_indent * desk.pen.scale();
    const ImVec2 top = ImGui::GetCursorScreenPos();
    ImGui::Indent(by);
    draw();
    ImGui::Unindent(by);
    ImGui::GetWindowDrawList()->AddRectFilled(
        {top.x + 2, top.y}, {top.x + 3, ImGui::GetCursorScreenPos().y}, tint::rule);
    desk.pen.gap(2);
}

void draw_messages(Desk& desk, const KeyPath& path, bool also_below) {
    const auto draw = [&](const Finding& finding) {
        if (!finding.message.empty() &&
            (also_below ? yaml::is_within(finding.path, path) : finding.path == path)) {
            desk.pen.paragraph(finding.message, finding.is_error ? tint::bad : tint::amber);
        }
    };
    draw(desk.picks.refusal);
    std::ranges::for_each(desk.view.findings, draw);
}

// The line less its last part, which has a button that takes the value away.
Row with_remover(Desk& desk, const Row& line, const Slot& slot) {
    if (data_at(desk.view.pack, slot.path) != nullptr &&
        (slot.key == nullptr || !slot.key->is_required)) {
        const Row cross =
            line.part(line.width - 15, 15).control(name_of_path(slot.path) + " remove");
        cross.centred("×", {.colour = cross.hovered ? tint::bad : tint::quiet});
        cross.tip(slot.key != nullptr ? "Leave this key out" : "Remove this entry");
        if (cross.clicked) {
            request_edit(desk, Change::remove, slot.path);
        }
    }
    return line.part(0, line.width - 17);
}

// Draws the label at the left of a line, and returns the cell beside it.
Row beside_label(const Desk& desk, const Row& line, const Slot& slot, const std::string& label) {
    const Row words = line.part(0, std::round(line.width * label_share));
    const ImU32 mark = mark_within(desk, slot.path);
    const ImU32 plain = data_at(desk.view.pack, slot.path) != nullptr ? tint::text : tint::quiet;
    words.text(2, label, {.colour = mark != 0 ? mark : plain, .room = words.width - 4});
    if (!label.empty() && words.under_pointer()) {
        words.tip(slot.key != nullptr ? label + ": " + help_for(*slot.key) : label);
    }
    return line.part(words.width, line.width - words.width);
}

Row labelled(Desk& desk, const Slot& slot, const std::string& label) {
    const Row line = with_remover(desk, desk.pen.row(form_line), slot);
    if (desk.picks.reveals && desk.picks.selection == slot.path) {
        ImGui::SetScrollHereY();
    }
    return beside_label(desk, line, slot, label);
}

// A field that holds nothing yet. True when it is clicked.
bool draw_blank(const Row& cell, const std::string& name, const std::string& words) {
    const Row button = cell.band(1, cell.height - 2).control(name);
    button.fill(button.hovered ? tint::button : tint::field);
    button.text(4, words, quiet_ink);
    return button.clicked;
}

void draw_tuple(Desk& desk, const Row& cell, const Slot& slot) {
    const std::vector<yaml::Type>& parts = slot.type->parts;
    if (value_at(desk, slot.path).items.size() != parts.size()) {
        const std::string fallback = slot.key != nullptr ? slot.key->fallback : "";
        if (draw_blank(cell, name_of_path(slot.path), fallback.empty() ? "set…" : fallback)) {
            request_edit(desk, Change::set, slot.path, starting_value(desk, *slot.type, slot.key));
        }
        return;
    }
    const float width = (cell.width + 2) / static_cast<float>(parts.size());
    for (std::size_t next = 0; next < parts.size(); ++next) {
        draw_typed(desk, cell.part(width * static_cast<float>(next), width - 2), "",
                   {{&parts[next], yaml::path_below(slot.path, yaml::step_to(next))}});
    }
    cell.tip(slot.type->form);
}

void draw_words(Desk& desk, const Slot& list, const std::string& label) {
    const std::size_t count = value_at(desk, list.path).items.size();
    const bool is_full = count >= static_cast<std::size_t>(list.type->most);
    for (std::size_t next = 0; next < count + (is_full ? 0 : 1); ++next) {
        const Slot word{&list.type->parts.front(), yaml::path_below(list.path, yaml::step_to(next)),
                        nullptr, next < count ? Change::set : Change::insert};
        const Row line = with_remover(desk, desk.pen.row(form_line), word);
        draw_field(desk, beside_label(desk, line, list, next == 0 ? label : ""), word);
    }
}

void move_entry(Desk& desk, const KeyPath& list, std::size_t from, std::size_t to) {
    const KeyPath old_path = yaml::path_below(list, yaml::step_to(from));
    request_edit(desk, Change::remove, old_path);
    request_edit(desk, Change::insert, yaml::path_below(list, yaml::step_to(to)),
                 value_at(desk, old_path));
}

// A heading that folds, and beneath it what the value holds.
void draw_section(Desk& desk, const Row& line, const Slot& slot, const std::string& title,
                  bool starts_unfolded) {
    const Row header = line.band(1, line.height - 2).control(name_of_path(slot.path));
    bool& unfolded = desk.picks.unfolded.try_emplace(slot.path, starts_unfolded).first->second;
    unfolded = unfolded != header.clicked;
    const Data& value = value_at(desk, slot.path);
    const std::string summary = value.kind == yaml::NodeKind::list
                                    ? std::to_string(value.items.size())
                                : unfolded || !header.visible ? ""
                                                              : summary_of(value);
    draw_heading(header, unfolded, title, summary, mark_within(desk, slot.path));
    if (slot.key != nullptr && header.hovered) {
        header.tip(help_for(*slot.key));
    }
    if (unfolded) {
        indented(desk, [&] { draw_contents(desk, slot, false); });
    }
}

void add_entry_to(Desk& desk, const Slot& list) {
    const yaml::Type& part = list.type->parts.front();
    Data entry = starting_value(desk, part);
    if (part.record != nullptr && index_of_step(entry, "id")) {
        const std::string id = unused_id(value_at(desk, list.path), "new");
        apply_edit(entry, {Change::set, {"id"}, yaml::word_data(id)});
    }
    desk.picks.unfolded[list.path] = true;
    desk.picks.unfolded[add_last(desk, list.path, std::move(entry))] = true;
}

std::string noun_of_entry(const yaml::Type& list) {
    const yaml::Record* const record = list.parts.front().record;
    return record != nullptr ? std::string(record->name) : "entry";
}

void draw_entries(Desk& desk, const Slot& list) {
    const std::size_t count = value_at(desk, list.path).items.size();
    const yaml::Type& part = list.type->parts.front();
    for (std::size_t next = 0; next < count; ++next) {
        const Slot entry{&part, yaml::path_below(list.path, yaml::step_to(next))};
        if (part.record == nullptr) {
            draw_entry(desk, entry, yaml::step_to(next));
            continue;
        }
        const Row line = with_remover(desk, desk.pen.row(form_line), entry);
        const Row up = line.part(line.width - 15, 15);
        if (next > 0 && up.button(name_of_path(entry.path) + " up", "↑", Lit::no)) {
            move_entry(desk, list.path, next, next - 1);
        }
        draw_section(desk, line.part(0, line.width - 17), entry,
                     fmt::format("{} {}", noun_of_entry(*list.type), next + 1),
                     count <= most_entries_unfolded);
    }
    if (count < static_cast<std::size_t>(list.type->most) &&
        desk.pen.row(form_line).part(0, 130).button(name_of_path(list.path) + " add",
                                                    "+ " + noun_of_entry(*list.type), Lit::no)) {
        add_entry_to(desk, list);
    }
}

void draw_dictionary(Desk& desk, const Slot& slot) {
    const yaml::Type& of_keys = slot.type->parts.front();
    const yaml::Type& of_values = slot.type->parts.back();
    const Data& value = value_at(desk, slot.path);
    for (const Data& item : value.items) {
        draw_entry(desk, {&of_values, yaml::path_below(slot.path, item.key)}, item.key);
    }
    const Row adder = desk.pen.row(form_line).part(0, 160);
    if (of_keys.kind == yaml::Kind::id || of_keys.kind == yaml::Kind::text) {
        draw_typed(desk, adder, "add a name…",
                   {.slot = {&of_keys, yaml::path_below(slot.path, ""), nullptr, Change::insert},
                    .names_new = &of_values});
        draw_messages(desk, yaml::path_below(slot.path, ""), false);
        return;
    }
    std::vector<std::string> unused = choices_for(desk, of_keys, "");
    std::erase_if(unused,
                  [&](const std::string& key) { return index_of_step(value, key).has_value(); });
    if (const auto picked = adder.choice(name_of_path(slot.path) + " add", "add…", unused,
                                         quiet_ink, &desk.picks.option_filter)) {
        request_edit(desk, Change::set, yaml::path_below(slot.path, unused[*picked]),
                     starting_value(desk, of_values));
    }
}

bool has_a_page(const Slot& owner, const yaml::Key& key) {
    return owner.path.empty() && (is_table(key.type) || key.type.record != nullptr ||
                                  key.type.kind == yaml::Kind::dictionary);
}

// Inside another, a record lists only the keys that it has, and offers the rest.
void draw_record(Desk& desk, const Slot& slot, bool lists_every_key) {
    const Data& value = value_at(desk, slot.path);
    const std::vector<const yaml::Key*> keys = keys_that_apply(*slot.type->record, value);
    std::vector<const yaml::Key*> offered;
    for (const yaml::Key* key : keys) {
        const Slot field{&key->type, yaml::path_below(slot.path, std::string(key->name)), key};
        const bool is_wanted = key->is_required || key->name == slot.type->record->selector ||
                               index_of_step(value, key->name) ||
                               mark_within(desk, field.path) != 0;
        if (lists_every_key ? !has_a_page(slot, *key) && has_words(key->name, desk.picks.key_filter)
                            : is_wanted) {
            draw_entry(desk, field, std::string(key->name));
        } else {
            offered.push_back(key);
        }
    }
    // A key that does not belong can only be taken away.
    for (const Data& item : value.items) {
        if (!contains(keys, item.key, &yaml::Key::name) && item.key != "templates") {
            const Slot stray{.path = yaml::path_below(slot.path, item.key)};
            labelled(desk, stray, item.key).text(4, summary_of(item), quiet_ink);
            draw_messages(desk, stray.path, true);
        }
    }
    if (lists_every_key || offered.empty()) {
        return;
    }
    const auto names = mapped(offered, [](const yaml::Key* key) { return std::string(key->name); });
    if (const auto picked = desk.pen.row(form_line).part(0, 130).choice(
            name_of_path(slot.path) + " more", "another key…", names, quiet_ink,
            &desk.picks.option_filter)) {
        const yaml::Key& key = *offered[*picked];
        request_edit(desk, Change::set, yaml::path_below(slot.path, names[*picked]),
                     starting_value(desk, key.type, &key));
    }
}

void draw_contents(Desk& desk, const Slot& slot, bool lists_every_key) {
    draw_messages(desk, slot.path, false);
    if (slot.type->kind == yaml::Kind::list) {
        draw_entries(desk, slot);
    } else if (slot.type->kind == yaml::Kind::dictionary) {
        draw_dictionary(desk, slot);
    } else {
        draw_record(desk, slot, lists_every_key);
    }
}

void draw_absent(Desk& desk, const Slot& slot, const std::string& label) {
    const Row cell = labelled(desk, slot, label);
    const bool is_list = slot.type->kind == yaml::Kind::list;
    const bool clicked = draw_blank(cell, name_of_path(slot.path) + " add",
                                    is_list ? "+ " + noun_of_entry(*slot.type) : "set…");
    if (clicked && is_list) {
        add_entry_to(desk, slot);
    } else if (clicked) {
        desk.picks.unfolded[slot.path] = true;
        request_edit(desk, Change::set, slot.path, starting_value(desk, *slot.type, slot.key));
    }
}

void draw_entry(Desk& desk, const Slot& slot, const std::string& label) {
    const yaml::Type& type = *slot.type;
    const Data& value = value_at(desk, slot.path);
    if (is_one_word(type)) {
        const Row cell = labelled(desk, slot, label);
        draw_field(desk, cell, slot);
        if (type.kind == yaml::Kind::text && desk.pen.measure(value.text) > cell.width) {
            indented(desk, [&] { desk.pen.paragraph(value.text); });
        }
    } else if (!type.form.empty()) {
        draw_tuple(desk, labelled(desk, slot, label), slot);
    } else if (type.kind == yaml::Kind::list && is_one_word(type.parts.front())) {
        draw_words(desk, slot, label);
    } else if (value.kind == yaml::NodeKind::nothing) {
        draw_absent(desk, slot, label);
    } else {
        constexpr std::size_t most_unfolded = 8;
        // What stands in the room is picked there, and would bury the row's other keys.
        const bool is_drawn = slot.path.size() == 3 && holds_things(slot.path[0], slot.path[2]);
        draw_section(desk, with_remover(desk, desk.pen.row(form_line), slot), slot, label,
                     !is_drawn && value.items.size() <= most_unfolded);
        return;
    }
    draw_messages(desk, slot.path, true);
}

void draw_form_title(Desk& desk, const Slot& subject) {
    const KeyPath& path = subject.path;
    const Row title = desk.pen.row(22);
    float x = 2;
    if (path.size() > 2) {
        const KeyPath row(path.begin(), path.begin() + 2);
        const std::string label = "← " + child_of(value_at(desk, row), "id").text;
        x = std::min(desk.pen.measure(label) + 12, 120.0F);
        if (title.part(0, x).band(1, 20).button("back", label, Lit::no)) {
            select_path(desk.picks, row);
        }
        x += 6;
    }
    const Row words = title.part(0, title.width - 122);
    const yaml::Record* const record = subject.type->record;
    x = words.text(x, path.size() == 1 ? path.front() : std::string(record->name), bold_ink);
    words.text(x, path.size() > 2 ? path.back() : child_of(value_at(desk, path), "id").text,
               {.colour = tint::gold});
    if (has_entry_selected(desk)) {
        const Row buttons = title.part(title.width - 120, 120).band(1, 20);
        if (buttons.part(0, 66).button("Duplicate")) {
            duplicate_selected(desk);
        }
        if (buttons.part(69, 51).button("Delete")) {
            delete_selected(desk);
        }
    }
    if (record != nullptr) {
        desk.pen.paragraph(without_links(record->meaning));
    }
}

} // namespace

void draw_form(Desk& desk) {
    const KeyPath path = subject_of(desk);
    const Slot subject{type_at(desk, path), path};
    draw_form_title(desk, subject);
    constexpr std::size_t most_keys_unfiltered = 16;
    if (subject.type->record != nullptr &&
        subject.type->record->keys.size() > most_keys_unfiltered) {
        desk.pen.row(21).field("key filter", "find a key…", desk.picks.key_filter);
    }
    desk.pen.rule();
    // Each subject keeps its own place.
    ImGui::PushID(static_cast<int>(std::hash<std::string>{}(name_of_path(path))));
    desk.pen.scrolling("form", desk.pen.height_left(), [&] { draw_contents(desk, subject, true); });
    ImGui::PopID();
}

} // namespace riposte::ui::editor
