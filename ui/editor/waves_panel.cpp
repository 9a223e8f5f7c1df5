// An encounter's spawns on a line of time.
#include "ui/editor/tools.h"
#include "ui/editor/values.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui::editor {
namespace {

constexpr float lane_height = 21;
constexpr float widest_chip = 150;
constexpr int second = sim::ticks_per_second;

struct Axis {
    float width = 0; // of the part where a chip may start
    int seconds = 0;

    [[nodiscard]] float x_of(sim::Ticks tick) const {
        return width * static_cast<float>(tick.value) / static_cast<float>(seconds * second);
    }
    [[nodiscard]] sim::Ticks tick_at(float x) const {
        const int step = ImGui::GetIO().KeyShift ? 1 : second / 2;
        const float ticks =
            std::clamp(x / width, 0.0F, 1.2F) * static_cast<float>(seconds * second);
        return {step * static_cast<int>(std::lround(ticks / static_cast<float>(step)))};
    }
};

void draw_ruler(const Row& ruler, const Axis& axis) {
    int step = 5;
    while (axis.x_of({step * second}) < 44) {
        step *= 2;
    }
    for (int at = 0; axis.x_of({at * second}) < ruler.width - 30; at += step) {
        const float x = axis.x_of({at * second});
        ruler.part(x, 1).band(0, ruler.height + ruler.pen->height_left()).fill(tint::well);
        ruler.text(x + 4, at == 0 ? "start" : fmt::format("{} s", at), quiet_ink);
    }
}

std::string chip_words(const Thing& spawn) {
    return spawn.count > 1 ? fmt::format("{} ×{}", spawn.label, spawn.count) : spawn.label;
}

void request_delay(Desk& desk, const Thing& spawn, sim::Ticks delay) {
    KeyPath path = yaml::path_below(spawn.path, "delay_ticks");
    if (delay.value == 0) {
        request_edit(desk, Change::remove, std::move(path));
    } else {
        request_edit(desk, Change::set, std::move(path),
                     yaml::word_data(std::to_string(delay.value)));
    }
}

void draw_chip(Desk& desk, const Row& lane, const Axis& axis, const Thing& spawn, float width) {
    const float x = axis.x_of(spawn.delay);
    Row chip =
        lane.part(x, width).band(1, lane_height - 2).control("wave " + name_of_path(spawn.path));
    if (ImGui::IsItemActivated()) {
        desk.picks.wave_grip = chip.pointer_x();
        select_path(desk.picks, spawn.path);
    }
    // The player is there from the start.
    const bool can_wait = spawn.is_foe || spawn.path.back() != "1";
    const bool moves = can_wait && (ImGui::IsItemActive() || ImGui::IsItemDeactivated()) &&
                       std::abs(chip.pointer_x() - desk.picks.wave_grip) > 3;
    const sim::Ticks delay =
        moves ? axis.tick_at(lane.pointer_x() - desk.picks.wave_grip) : spawn.delay;
    if (ImGui::IsItemDeactivated() && delay != spawn.delay) {
        request_delay(desk, spawn, delay);
    }
    chip = chip.part(axis.x_of(delay) - x, width);
    chip.fill(dimmed(spawn.is_foe ? tint::foe : tint::party, chip.hovered || moves ? 1 : 0.7F));
    chip.part(0, 2).fill(spawn.colour);
    const ImU32 mark = mark_within(desk, spawn.path);
    if (spawn.path == subject_of(desk) || mark != 0) {
        chip.outline(mark != 0 ? mark : tint::text);
    }
    if (spawn.actor != nullptr) {
        chip.portrait(3, *spawn.actor);
    }
    const std::string when = fmt::format("{:.3g} s", delay.value / double{second});
    chip.text(25, moves ? when : chip_words(spawn));
    chip.tip(mark != 0 ? findings_within(desk, spawn.path)
                       : fmt::format("{} at {}{}", chip_words(spawn), when,
                                     can_wait ? ". Drag it to another time" : ""));
}

// It is a copy of the selected foe or of the last, and comes five seconds after all others.
void add_wave(Desk& desk, const std::vector<Thing>& spawns) {
    const KeyPath foes = yaml::path_below(encounter_on_show(desk), "enemies");
    const std::vector<Data>& written = value_at(desk, foes).items;
    const KeyPath subject = subject_of(desk);
    Data wave = yaml::is_within(subject, foes) ? value_at(desk, subject)
                : !written.empty()
                    ? written.back()
                    : yaml::map_data({{"entity", yaml::word_data(entity_for(desk, Tool::foe))}});
    if (!written.empty()) {
        const int delay = spawns.back().delay.value + 5 * second;
        apply_edit(wave, {Change::set, {"delay_ticks"}, yaml::word_data(std::to_string(delay))});
    }
    select_path(desk.picks, add_last(desk, foes, std::move(wave)));
}

} // namespace

void draw_waves(Desk& desk) {
    Pen& pen = desk.pen;
    if (!desk.picks.sight.encounter) {
        pen.paragraph(
            "No fight takes place here yet. Place an Ally or a Foe in the room to begin one.");
        return;
    }
    std::vector<Thing> spawns = spawns_of(desk, false);
    std::ranges::stable_sort(spawns, {}, [](const Thing& spawn) { return spawn.delay.value; });
    const Row ruler = pen.row(18);
    const int latest = spawns.empty() ? 0 : spawns.back().delay.value / second;
    const Axis axis{std::max(ruler.width - widest_chip + 40, 50.0F),
                    std::max(20, (latest + 14) / 10 * 10)};
    const Row add = ruler.part(ruler.width - 60, 60);
    draw_ruler(ruler.part(0, ruler.width - 60), axis);
    if (add.button("+ wave")) {
        add_wave(desk, spawns);
    }
    add.tip("A later wave of foes. A wave comes early if the field is cleared before its time");

    pen.scrolling("lanes", pen.height_left(), [&] {
        std::vector<std::pair<Row, float>> lanes; // with how far each is taken
        for (const Thing& spawn : spawns) {
            const float x = axis.x_of(spawn.delay);
            const float width = std::min(pen.measure(chip_words(spawn)) + 32, widest_chip);
            auto lane =
                std::ranges::find_if(lanes, [x](const auto& one) { return one.second <= x; });
            if (lane == lanes.end()) {
                lane = lanes.insert(lane, {pen.row(lane_height), 0.0F});
            }
            lane->second = x + width + 2;
            draw_chip(desk, lane->first, axis, spawn, width);
        }
        pen.gap(1);
    });
}

} // namespace riposte::ui::editor
