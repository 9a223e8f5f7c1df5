// The list of all that a pack has.
#include "support/text.h"
#include "ui/editor/values.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace riposte::ui::editor {
namespace {

void draw_listed(Desk& desk, const KeyPath& path, const std::string& name,
                 const std::string& label) {
    const KeyPath subject = subject_of(desk);
    const bool chosen = path.empty() ? subject.empty() : yaml::is_within(subject, path);
    const Row row = desk.pen.list_row(name, lit_if(chosen), 17);
    row.text(14, label, {.room = row.width - 28});
    if (!path.empty()) {
        draw_dot(row, row.width - 8, mark_within(desk, path));
    }
    if (chosen && desk.picks.reveals && !row.visible) {
        ImGui::SetScrollHereY();
    }
    if (row.clicked) {
        select_path(desk.picks, path);
    }
}

std::vector<Data> keys_of_new_row(const Desk& desk, const std::string& table) {
    if (table == "rooms") {
        return {keyed("size", metres_data({sim::Room{}.size.x, sim::Room{}.size.y}))};
    }
    if (table == "encounters" && !desk.picks.sight.room.empty()) {
        return {keyed("room", yaml::word_data(desk.picks.sight.room))};
    }
    return {};
}

void draw_table(Desk& desk, const yaml::Key& key) {
    EditorPicks& picks = desk.picks;
    const KeyPath path{std::string(key.name)};
    const std::vector<Data>& rows = value_at(desk, path).items;
    const auto passes = [&](const Data& row) {
        return has_words(child_of(row, "id").text, picks.row_filter);
    };
    if (!picks.row_filter.empty() && std::ranges::none_of(rows, passes)) {
        return;
    }
    const Row line = desk.pen.row(21).band(2, 18);
    const Row header = line.part(0, line.width - 21).control("table " + path.front());
    bool& unfolded = picks.unfolded[path];
    unfolded = unfolded != header.clicked;
    draw_heading(header, unfolded, replace_all(key.name, "_", " "), "", mark_within(desk, path));
    header.text(header.width - 16, std::to_string(rows.size()),
                {.colour = tint::quiet, .align = Align::right});
    header.tip(key.meaning);
    const Row add = line.part(line.width - 20, 20).band(-1, 20);
    if (add.button("new " + path.front(), "+", Lit::no)) {
        picks.row_filter.clear();
        select_path(picks, add_row(desk, path.front(), keys_of_new_row(desk, path.front())));
    }
    add.tip(fmt::format("A new {}", key.type.parts.front().record->name));
    for (std::size_t next = 0; next < rows.size(); ++next) {
        if (picks.row_filter.empty() ? unfolded : passes(rows[next])) {
            const std::string& id = child_of(rows[next], "id").text;
            draw_listed(desk, {path.front(), yaml::step_to(next)}, path.front() + ' ' + id,
                        id.empty() ? "(no id)" : id);
        }
    }
}

} // namespace

void draw_heading(const Row& header, bool unfolded, std::string_view title,
                  std::string_view summary, ImU32 mark) {
    header.fill(header.hovered ? tint::rule : tint::well);
    const Row sign = header.part(5, 9).band(header.height / 2 - 4.5F, 9);
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        sign.at(unfolded ? 0 : 1, unfolded ? 1 : 0), unfolded ? sign.at(9, 1) : sign.at(8, 4.5F),
        unfolded ? sign.at(4.5F, 8) : sign.at(1, 9), tint::quiet);
    const Row words = header.part(0, header.width - 14);
    words.text(words.text(19, title, bold_ink), summary, quiet_ink);
    draw_dot(header, header.width - 8, mark);
}

void draw_rows(Desk& desk) {
    Pen& pen = desk.pen;
    pen.row(20).field("row filter", "find a row…", desk.picks.row_filter);
    pen.scrolling("rows", pen.height_left(), [&] {
        const yaml::Record& pack = *desk.view.type.record;
        constexpr std::array<std::string_view, 3> foremost{"rooms", "encounters", "entities"};
        for (const std::string_view name : foremost) {
            draw_table(desk, *find_key(pack, name));
        }
        for (const yaml::Key& key : pack.keys) {
            if (is_table(key.type) && std::ranges::count(foremost, key.name) == 0) {
                draw_table(desk, key);
            }
        }
        pen.rule();
        draw_listed(desk, {}, "page pack", "the pack itself");
        for (const yaml::Key& key : pack.keys) {
            const std::string name(key.name);
            if (key.type.record != nullptr || key.type.kind == yaml::Kind::dictionary) {
                draw_listed(desk, {name}, "page " + name, replace_all(name, "_", " "));
            }
        }
    });
}

} // namespace riposte::ui::editor
