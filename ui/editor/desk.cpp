#include "ui/editor/desk.h"

#include "support/lists.h"
#include "support/spelling.h"
#include "support/text.h"
#include "ui/editor/things.h"
#include "ui/editor/values.h"

#include <algorithm>

namespace riposte::ui::editor {
namespace {

bool is_fought_in(const Data& encounter, const std::string& room) {
    return contains(rooms_of(encounter), folded_id(room), folded_id);
}

std::optional<std::size_t> first_fight_in(const Data& encounters, const std::string& room) {
    for (std::size_t next = 0; next < encounters.items.size(); ++next) {
        if (is_fought_in(encounters.items[next], room)) {
            return next;
        }
    }
    return std::nullopt;
}

// After a deletion or an undo, the selection falls back on a neighbour or on what held it.
void mend_selection(KeyPath& selection, const Data& pack) {
    if (selection.size() >= 2 && data_at(pack, Steps(selection).first(2)) == nullptr) {
        const Data& table = child_of(pack, selection.front());
        selection.resize(1);
        if (table.kind == yaml::NodeKind::list && !table.items.empty()) {
            selection.push_back(yaml::step_to(table.items.size() - 1));
        }
    }
}

} // namespace

void select_path(EditorPicks& picks, const KeyPath& path) {
    picks.selection = path;
    picks.reveals = true;
    picks.key_filter.clear();
    // A thing has a form of its own, so its row's form is left as it was.
    const bool is_thing = path.size() >= 4 && holds_things(path[0], path[2]);
    for (KeyPath above = path; !above.empty(); above.pop_back()) {
        if (!is_thing || above.size() == 1 || above.size() > 4) {
            picks.unfolded[above] = true;
        }
    }
}

std::vector<std::string> rooms_of(const Data& encounter) {
    const std::string& one = child_of(encounter, "room").text;
    return one.empty() ? mapped(child_of(encounter, "rooms").items, &Data::text) : std::vector{one};
}

KeyPath row_path(const Data& pack, const std::string& table, std::string_view id) {
    const auto ids = mapped(child_of(pack, table).items,
                            [](const Data& row) { return child_of(row, "id").text; });
    const std::optional<std::size_t> row = position_of_id(ids, id);
    return row ? KeyPath{table, yaml::step_to(*row)} : KeyPath{};
}

void follow_selection(EditorPicks& picks, const Data& pack) {
    mend_selection(picks.selection, pack);
    const KeyPath& selection = picks.selection;
    const Data& encounters = child_of(pack, "encounters");
    const std::string table = selection.size() < 2 ? "" : selection.front();
    EditorSight sight = picks.sight;
    if (sight.encounter >= encounters.items.size()) {
        sight.encounter.reset();
    }
    if (table == "rooms") {
        sight.room = child_of(child_of(child_of(pack, table), selection[1]), "id").text;
        if (!sight.encounter || !is_fought_in(encounters.items[*sight.encounter], sight.room)) {
            sight.encounter = first_fight_in(encounters, sight.room);
        }
    } else if (table == "encounters") {
        sight.encounter = index_of_step(encounters, selection[1]);
    }
    if (table != "rooms" && sight.encounter) {
        const Data& encounter = encounters.items[*sight.encounter];
        const std::vector<std::string> rooms = rooms_of(encounter);
        const Data* const spawn = table == "encounters" && selection.size() >= 4
                                      ? data_at(pack, Steps(selection).first(4))
                                      : nullptr;
        if (spawn != nullptr && index_of_step(*spawn, "entity")) {
            sight.room = child_of(*spawn, "room").text;
        }
        if (!is_fought_in(encounter, sight.room)) {
            sight.room = rooms.empty() ? "" : rooms.front();
        }
    }
    if (folded_id(sight.room) != folded_id(picks.sight.room)) {
        picks.zoom = 1;
        picks.centre.reset();
    }
    const KeyPath own = row_path(pack, "rooms", sight.room);
    sight.size = own.empty() ? std::nullopt : std::optional(written_size(*data_at(pack, own)));
    picks.sight = std::move(sight);
}

KeyPath subject_of(const Desk& desk) {
    const KeyPath& selection = desk.picks.selection;
    const auto first = [&](std::ptrdiff_t steps) {
        return KeyPath(selection.begin(), selection.begin() + steps);
    };
    const yaml::Type* const top = selection.empty() ? nullptr : type_at(desk, first(1));
    if (top == nullptr || !is_table(*top)) {
        const bool has_a_page =
            top != nullptr && (top->record != nullptr || top->kind == yaml::Kind::dictionary);
        return first(has_a_page ? 1 : 0);
    }
    if (selection.size() >= 4 && holds_things(selection[0], selection[2]) &&
        data_at(desk.view.pack, first(4)) != nullptr) {
        return first(4);
    }
    return first(selection.size() >= 2 ? 2 : 0);
}

void request_edit(Desk& desk, Change change, KeyPath path, Data value) {
    desk.requests.edits.push_back({change, std::move(path), std::move(value)});
}

KeyPath add_last(Desk& desk, const KeyPath& list, Data value) {
    KeyPath path = yaml::path_below(list, yaml::step_to(value_at(desk, list).items.size()));
    request_edit(desk, Change::insert, path, std::move(value));
    return path;
}

KeyPath add_row(Desk& desk, const std::string& table, std::vector<Data> keys) {
    const KeyPath list{table};
    const yaml::Record& record = *type_at(desk, list)->parts.front().record;
    Data row{.kind = yaml::NodeKind::map, .items = std::move(keys)};
    if (!index_of_step(row, "id")) {
        const std::string stem = "new-" + replace_all(record.name, " ", "-");
        row.items.insert(row.items.begin(),
                         keyed("id", yaml::word_data(unused_id(value_at(desk, list), stem))));
    }
    return add_last(desk, list, with_kind(desk, record, std::move(row), ""));
}

bool has_entry_selected(const Desk& desk) {
    return subject_of(desk).size() >= 2;
}

void duplicate_selected(Desk& desk) {
    if (!has_entry_selected(desk)) {
        return;
    }
    KeyPath list = subject_of(desk);
    Data copy = value_at(desk, list);
    const std::optional<Thing> thing = thing_at(desk, list);
    list.pop_back();
    if (thing && thing->is_placed) {
        const sim::Length step = std::max(desk.picks.snap, sim::Length{500});
        const sim::Box box = shifted(desk, *thing, {step, step});
        apply_edit(copy, {Change::set, {thing->key}, place_data(thing->form, box)});
    } else if (const std::string id = child_of(copy, "id").text; !id.empty()) {
        apply_edit(copy,
                   {Change::set, {"id"}, yaml::word_data(unused_id(value_at(desk, list), id))});
    }
    select_path(desk.picks, add_last(desk, list, std::move(copy)));
}

void delete_selected(Desk& desk) {
    if (!has_entry_selected(desk)) {
        return;
    }
    KeyPath path = subject_of(desk);
    request_edit(desk, Change::remove, path);
    path.resize(2);
    desk.picks.selection = std::move(path);
}

ImU32 mark_within(const Desk& desk, Steps path) {
    ImU32 mark = 0;
    for (const Finding& finding : desk.view.findings) {
        if (mark != tint::bad && yaml::is_within(finding.path, path)) {
            mark = finding.is_error ? tint::bad : tint::amber;
        }
    }
    return mark;
}

std::string findings_within(const Desk& desk, Steps path) {
    constexpr std::size_t most = 4;
    std::vector<std::string> messages;
    for (const Finding& finding : desk.view.findings) {
        if (messages.size() < most && yaml::is_within(finding.path, path)) {
            messages.push_back(finding.message);
        }
    }
    return joined(messages, "\n");
}

void draw_dot(const Row& row, float x, ImU32 colour) {
    if (colour != 0 && row.visible) {
        ImGui::GetWindowDrawList()->AddCircleFilled(row.at(x, row.height / 2),
                                                    3.5F * row.pen->scale(), colour);
    }
}

bool has_words(std::string_view text, std::string_view filter) {
    return filter.empty() || folded_id(text).find(folded_id(filter)) != std::string::npos;
}

} // namespace riposte::ui::editor
