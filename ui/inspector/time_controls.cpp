// The controls over time: pause, step, speed, the hash, branching and the scrub bar.
#include "support/text.h"
#include "ui/inspector/panels.h"

#include <cmath>
#include <utility>

namespace riposte::ui::inspector {
namespace {

enum class Symbol : std::uint8_t { start, back, pause, play, forward, end };

void draw_symbol(const Row& face, Symbol symbol, ImU32 colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Row box = face.part(face.width / 2 - 5, 10).band(face.height / 2 - 5, 10);
    const auto arrow = [&](float tail, float tip) {
        // ImGui smooths the edges of clockwise shapes only.
        const float top = tail < tip ? 0 : 10;
        list.AddTriangleFilled(box.at(tail, top), box.at(tip, 5), box.at(tail, 10 - top), colour);
    };
    switch (symbol) {
    case Symbol::start:
        box.part(0, 2).fill(colour);
        return arrow(10, 2);
    case Symbol::back:
        box.part(8, 2).fill(colour);
        return arrow(7, 0);
    case Symbol::pause:
        box.part(1, 3).fill(colour);
        return box.part(6, 3).fill(colour);
    case Symbol::play:
        return arrow(1, 10);
    case Symbol::forward:
        box.part(0, 2).fill(colour);
        return arrow(3, 10);
    case Symbol::end:
        box.part(8, 2).fill(colour);
        return arrow(0, 8);
    }
}

void draw_time_buttons(Context& context, const Row& row) {
    const InspectorView& view = context.view;
    float x = 0;
    const auto press = [&](std::string_view name, std::string_view tip, Symbol symbol, Lit lit) {
        const Row face = row.part(x, 24);
        x += 26;
        const bool pressed = face.button(name, "", view.controls_time ? lit : Lit::disabled);
        draw_symbol(face, symbol, view.controls_time ? tint::text : tint::faint);
        face.tip(tip);
        return pressed;
    };
    if (press("first tick", "To the first tick", Symbol::start, Lit::no)) {
        seek(context, view.first_tick);
    }
    if (press("step back", "One tick back (F6)", Symbol::back, Lit::no)) {
        step_by(context, -1);
    }
    if (press("pause", view.paused ? "Play (F5)" : "Pause (F5)",
              view.paused ? Symbol::play : Symbol::pause, lit_if(view.paused))) {
        context.requests.pause = !view.paused;
    }
    if (press("step", "One tick on (F7)", Symbol::forward, Lit::no)) {
        step_by(context, 1);
    }
    if (press("last tick", "To the latest tick", Symbol::end, Lit::no)) {
        seek(context, view.last_tick);
    }
}

void draw_speeds(Context& context, const Row& row) {
    float x = 0;
    for (const int percent : {10, 25, 50, 100, 200}) {
        const Lit lit = context.view.controls_time ? lit_if(percent == context.view.speed_percent)
                                                   : Lit::disabled;
        if (row.part(x, 35).button(fmt::format("{}x", percent / 100.0), lit)) {
            context.requests.speed_percent = percent;
        }
        x += 36;
    }
}

void draw_tick_and_hash(Context& context, const Row& row) {
    const InspectorView& view = context.view;
    row.text(row.text(0, "tick", quiet_ink) - 2, std::to_string(context.now.tick.value), bold_ink);
    const std::string hash = hash_text(view.hash);
    const Row copy = row.part(70, 150).control("hash");
    copy.text(copy.text(0, "hash", quiet_ink) - 2, hash, bold_ink);
    copy.tip("Click to copy");
    if (copy.clicked) {
        ImGui::SetClipboardText(hash.c_str());
    }
    if (view.hash_check != HashCheck::none) {
        const bool matches = view.hash_check == HashCheck::matches;
        row.text(222, matches ? "matches replay" : "DIFFERS", {matches ? tint::good : tint::bad});
    }
}

void draw_scrub_bar(Context& context, const Row& row) {
    const InspectorView& view = context.view;
    const Row bar = row.band(2, row.height - 4).control("scrub");
    const float span = real(std::max(1, (view.last_tick - view.first_tick).value));
    if (ImGui::IsItemActive() && (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0)) {
        const float share = std::clamp(bar.pointer_x() / bar.width, 0.0F, 1.0F);
        seek(context, view.first_tick + sim::Ticks{static_cast<int>(std::lround(share * span))});
    }
    const auto x_of = [&](sim::Ticks tick) {
        return real((tick - view.first_tick).value) / span * (bar.width - 2);
    };
    bar.fill(tint::well);
    bar.part(0, x_of(context.now.tick)).fill(tint::field);
    // The selected fighter's blows: dealt along the top, taken along the bottom. A long fight has
    // many to a unit, and one mark serves for them all.
    std::array<float, 2> marked{-1, -1};
    for (const sim::BlowRecord& blow : context.history.blows()) {
        const bool dealt = blow.source == context.picks.fighter;
        if ((!dealt && blow.target != context.picks.fighter) || blow.tick < view.first_tick) {
            continue;
        }
        const float x = std::round(x_of(blow.tick));
        if (std::exchange(marked[dealt ? 0 : 1], x) != x) {
            bar.part(x, 1)
                .band(dealt ? 1 : bar.height - 7, 6)
                .fill(dealt ? tint::amber : tint::bad);
        }
    }
    bar.part(x_of(context.now.tick) - 1, 4).fill(tint::text);
}

} // namespace

void step_by(Context& context, int ticks) {
    if (context.view.controls_time) {
        context.requests.seek =
            std::max(context.view.first_tick, context.now.tick + sim::Ticks{ticks});
    }
}

void draw_time_controls(Context& context) {
    const Row row = context.pen.row(20);
    draw_time_buttons(context, row);
    draw_speeds(context, row.part(136, 180));
    draw_tick_and_hash(context, row.part(326, 310));
    const bool runs = context.view.controls_time && context.view.world != nullptr;
    const Row branch = row.part(row.width - 218, 82);
    context.requests.branch |= branch.button("Branch here", enabled_if(runs));
    branch.tip("Forget what follows this tick, and play on from it");
    context.requests.retry |= row.part(row.width - 133, 48).button("Retry", enabled_if(runs));
    context.requests.save_replay |= row.part(row.width - 82, 82).button("Save replay");
    const float start = context.view.hash_check == HashCheck::none ? 552 : 640;
    draw_scrub_bar(context, row.part(start, row.width - start - 226));
}

} // namespace riposte::ui::inspector
