#include "ui/menus/settings_screen.h"

#include "ui/menus/controls.h"
#include "ui/menus/scenery.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

// The tabs before it are in the order of SettingGroup.
constexpr std::size_t controls_tab = sim::index_of(SettingGroup::play) + 1;

void change_setting(MenuState& state, const SettingRow& row, int value) {
    value = std::clamp(value, row.least, row.most);
    if (value != row.get(state.settings)) {
        row.set(state.settings, value);
        ask_for(state, request::SettingsChanged{});
    }
}

void add_settings(Page& page, MenuState& state, SettingGroup group, Rect body) {
    const auto rows =
        rows_where(setting_rows(), [group](const SettingRow& row) { return row.group == group; });
    // The rows keep their places as the text grows, so its slider stays under the pointer.
    const Rect list{body.x, page_body.y + 68, 880, page_body.height - 68};
    page.paint = [&data = state.data](const Pen& pen) { draw_keeper(pen, data); };
    add_list(page, state, {list, rows.size()}, 70, [&](std::size_t row, Rect box) {
        Widget widget = dial(setting_dial(state, *rows[row]), box);
        widget.help = rows[row]->help;
        return std::vector{widget};
    });
}

} // namespace

Dial setting_dial(MenuState& state, const SettingRow& row) {
    const int value = row.get(state.settings);
    Dial dial{.label = std::string(row.label)};
    if (!row.choices.empty()) {
        dial.value = sim::name_in_list(row.choices, static_cast<std::size_t>(value));
        dial.adjust = [&state, &row, value](int way) {
            change_setting(state, row, (value + way + row.most + 1) % (row.most + 1));
        };
        return dial;
    }
    dial.value = row.unit == SettingUnit::percent
                     ? percent_text(value)
                     : fmt::format("{} ms", value * 1000 / sim::ticks_per_second);
    dial.share = share_of(value - row.least, row.most - row.least);
    dial.adjust = [&state, &row, value](int way) {
        change_setting(state, row, value + way * row.step);
    };
    dial.slide_to = [&state, &row](float share) {
        const auto steps = std::lround(share * real(row.most - row.least) / real(row.step));
        change_setting(state, row, row.least + static_cast<int>(steps) * row.step);
    };
    return dial;
}

Page settings_page(MenuState& state) {
    Page page{.heading = "Settings"};
    const Rect body = add_tabs(page, state, {"Display", "Sound", "Play", "Controls"});
    const std::size_t tab = state.visits.back().tab;
    if (tab == controls_tab) {
        add_controls(page, state, body);
    } else {
        add_settings(page, state, static_cast<SettingGroup>(tab), body);
    }
    return page;
}

} // namespace riposte::ui
