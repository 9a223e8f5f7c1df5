// A row of ticks for each fighter: wind-up, active, recovery, i-frames and buffered presses.
#include "ui/inspector/panels.h"

#include <cmath>

namespace riposte::ui::inspector {
namespace {

constexpr float least_meter_height = 14;
constexpr float most_meter_height = 20;
constexpr float names_width = 96;
constexpr float tick_width = 8;
constexpr float ruler_height = 14;

ImU32 colour_of_state(MeterState state) {
    constexpr sim::EnumTable<MeterState, int> hues{0x20222a, 0xf5a930, 0xf0566a, 0x566fc0,
                                                   0xe8eaf0, 0x4f9488, 0xb070d0};
    return colour_of(static_cast<std::uint32_t>(hues[state]));
}

// The ticks in sight.
struct Window {
    sim::Ticks from;
    sim::Ticks until;

    [[nodiscard]] Row cells(const Row& lane, sim::Ticks first, sim::Ticks end) const {
        first = std::max(first, from);
        return lane.part(real((first - from).value) * tick_width,
                         real((std::min(end, until) - first).value) * tick_width);
    }
};

// The visible span scrolls only when the shown tick nears its edge, so that a clicked tick stays
// under the pointer.
Window window_for(Context& context, float width) {
    const sim::Ticks span{std::max(8, static_cast<int>(width / tick_width))};
    const sim::Ticks tick = context.now.tick;
    sim::Ticks& start = context.picks.meter_start;
    const bool dragging = ImGui::IsAnyItemActive();
    if (!dragging && (tick < start || tick > start + span)) {
        start = tick - span * 3 / 5;
    }
    const sim::Ticks lead = context.view.paused ? sim::Ticks{2} : span / 4;
    start = std::max(std::min(start, tick - sim::Ticks{1}), tick + lead - span);
    start = std::max(start, sim::Ticks{0});
    return {start, start + span};
}

template <class Draw>
void for_each_in(const std::deque<Stretch>& stretches, Window window, Draw draw) {
    auto stretch = std::ranges::partition_point(
        stretches, [&](const Stretch& each) { return each.until <= window.from; });
    for (; stretch != stretches.end() && stretch->from < window.until; ++stretch) {
        draw(*stretch);
    }
}

std::string stretch_name(const Context& context, const Stretch& stretch) {
    if (stretch.state == MeterState::stunned) {
        return "";
    }
    if (stretch.maneuver) {
        return maneuver_name(context, stretch.maneuver);
    }
    return stretch.action == sim::Action::none ? "" : words_of(stretch.action);
}

// The tracks' stretches in sight. One that is still going on is drawn as far as it is due to last.
std::vector<Stretch> stretches_of(const Context& context, const sim::Figure& figure,
                                  Window window) {
    std::vector<Stretch> stretches;
    for_each_in(context.history.track(figure.id).meter, window,
                [&](const Stretch& stretch) { stretches.push_back(stretch); });
    if (!stretches.empty() && context.history.last_tick() == context.now.tick) {
        Stretch& last = stretches.back();
        const bool timed = last.state == MeterState::windup || last.state == MeterState::recovery;
        if (timed && last.until > context.now.tick) {
            last.until = std::max(last.until, context.now.tick + figure.activity_length -
                                                  figure.activity_elapsed);
        }
    }
    return stretches;
}

void draw_stretch_words(Context& context, const Row& lane, const std::vector<Stretch>& stretches,
                        Window window) {
    sim::Ticks free_from = window.from;
    for (const Stretch& stretch : stretches) {
        const Row gap = window.cells(lane, free_from, stretch.from);
        const std::string name = stretch_name(context, stretch);
        if (gap.width >= context.pen.measure(name, Face::small) + 4) {
            gap.text(gap.width - 3, name, {tint::text, Face::small, Align::right});
        }
        free_from = stretch.until;
        const Row cells = window.cells(lane, stretch.from, stretch.until);
        if (cells.width < 2 * tick_width) {
            continue;
        }
        const bool future = stretch.until > context.now.tick + sim::Ticks{1};
        const bool light =
            stretch.state == MeterState::windup || stretch.state == MeterState::iframes;
        const Row tag = cells.part(cells.width - 2 * tick_width, 2 * tick_width - 1);
        tag.fill(dimmed(colour_of_state(stretch.state), future ? 0.45F : 1));
        tag.part(-2, tag.width + 4)
            .centred(std::to_string((stretch.until - stretch.from).value),
                     {light && !future ? tint::ink : tint::text, Face::small});
    }
}

void draw_lane(Context& context, const Row& lane, const sim::Figure& figure, Window window) {
    const sim::Ticks next = context.now.tick + sim::Ticks{1};
    const std::vector<Stretch> stretches = stretches_of(context, figure, window);
    window.cells(lane, window.from, window.until).fill(colour_of_state(MeterState::idle));
    for (const Stretch& stretch : stretches) {
        const ImU32 colour = colour_of_state(stretch.state);
        for (sim::Ticks tick = std::max(stretch.from, window.from);
             tick < std::min(stretch.until, window.until); tick += {1}) {
            const Row cell = window.cells(lane, tick, tick + sim::Ticks{1});
            cell.part(0, tick_width - 1).fill(tick < next ? colour : dimmed(colour, 0.45F));
        }
    }
    window.cells(lane, context.now.tick, next)
        .part(tick_width / 2 - 1, 2)
        .band(-1, lane.height + 2)
        .fill(tint::text);
    draw_stretch_words(context, lane, stretches, window);
    const Track& track = context.history.track(figure.id);
    for_each_in(track.invulnerable, window, [&](const Stretch& stretch) {
        window.cells(lane, stretch.from, stretch.until)
            .band(0, 2)
            .fill(colour_of_state(MeterState::iframes));
    });
    for_each_in(track.buffered, window, [&](const Stretch& stretch) {
        const Row cells = window.cells(lane, stretch.from, stretch.until);
        cells.band(lane.height - 3, 3).fill(tint::teal);
        cells.tip(words_of(stretch.action) + " is buffered");
    });
}

sim::Ticks tick_under_pointer(const Row& lane, Window window) {
    return window.from + sim::Ticks{static_cast<int>(std::floor(lane.pointer_x() / tick_width))};
}

// Seeks while the lane is pressed or dragged. Returns whether the pointer is over it.
bool scrub_along(Context& context, const Row& lane, std::string_view name, Window window) {
    const bool hovered = lane.control(name).hovered;
    const sim::Ticks tick = tick_under_pointer(lane, window);
    if (ImGui::IsItemActive() && tick != context.now.tick &&
        (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0)) {
        seek(context, tick);
    }
    return hovered;
}

void draw_ruler(Context& context, const Row& lane, Window window) {
    if (scrub_along(context, lane, "ruler", window)) {
        const sim::Ticks tick = tick_under_pointer(lane, window);
        if (const std::optional<std::uint64_t> hash = context.history.hash_at(tick)) {
            lane.tip(fmt::format("tick {}, hash {:016x}", tick.value, *hash));
        }
    }
    for (int tick = (window.from.value + 9) / 10 * 10; tick < window.until.value - 4; tick += 10) {
        const Row mark = window.cells(lane, {tick}, window.until);
        mark.part(0, 1).band(3, ruler_height - 3).fill(tint::rule);
        mark.text(3, std::to_string(tick), {tint::quiet, Face::small});
    }
    const Row flag =
        window.cells(lane, context.now.tick, window.until).part(tick_width / 2 - 19, 38);
    flag.band(1, ruler_height - 1).fill(tint::text);
    flag.centred(std::to_string(context.now.tick.value), {tint::ink, Face::bold});
}

void draw_meter_row(Context& context, const sim::Figure& figure, Window window,
                    float meter_height) {
    const Row row = context.pen.row(meter_height);
    const std::string id = fmt::format("meter {}", figure.id.number());
    const Row name = row.part(0, names_width - 3).control(id + " name");
    if (figure.id == context.picks.fighter) {
        name.fill(tint::chosen);
    }
    name.text(2, tag_of(context, figure.id, figure.entity));
    if (name.clicked) {
        select_fighter(context, figure.id);
    }
    const Row lane = row.part(names_width, row.width - names_width);
    scrub_along(context, lane, id, window);
    draw_lane(context, lane.band(1, meter_height - 2), figure, window);
}

void draw_meter_key(const Row& row) {
    float x = names_width;
    for (const auto& [state, name] :
         {std::pair{MeterState::windup, "wind-up"}, std::pair{MeterState::active, "active"},
          std::pair{MeterState::recovery, "recovery"}, std::pair{MeterState::iframes, "i-frames"},
          std::pair{MeterState::held, "held"}, std::pair{MeterState::stunned, "stunned"}}) {
        x = row.key(x, colour_of_state(state), name) + 8;
    }
    row.key(x, tint::teal, "buffered press");
}

} // namespace

void draw_frame_meters(Context& context) {
    // When not all fit, the selected fighter leads, so that it is in sight in a horde.
    const sim::Figure* const selected = sim::find_figure(context.now, context.picks.fighter);
    auto listed = rows_where(context.now.figures, [](const sim::Figure&) { return true; });
    const float height = context.pen.height_left() - ruler_height - 14;
    const float share =
        std::floor(height / static_cast<float>(std::max<std::size_t>(listed.size(), 1)));
    const float meter_height = std::clamp(share, least_meter_height, most_meter_height);
    const bool all_fit = share >= least_meter_height;
    const auto rank = [&](const sim::Figure* figure) {
        return std::tuple(!all_fit && figure != selected, !figure->player, figure->id.number());
    };
    std::ranges::sort(listed, {}, rank);

    const Row ruler = context.pen.row(ruler_height);
    const Row lane = ruler.part(names_width, ruler.width - names_width - 8);
    const Window window = window_for(context, lane.width);
    draw_ruler(context, lane, window);
    context.pen.scrolling("meters", height, [&] {
        context.pen.rows(listed.size(), meter_height, [&](std::size_t index) {
            draw_meter_row(context, *listed[index], window, meter_height);
        });
    });
    draw_meter_key(context.pen.row(14));
}

} // namespace riposte::ui::inspector
