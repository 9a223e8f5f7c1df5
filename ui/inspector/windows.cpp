#include "ui/inspector/windows.h"

#include "sim/state/world.h"
#include "ui/inspector/panels.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui::inspector {
namespace {

struct Tab {
    const char* title;
    void (*draw)(Context&);
};

void draw_tabs(Context& context, std::initializer_list<Tab> tabs) {
    if (!ImGui::BeginTabBar("tabs", ImGuiTabBarFlags_NoTooltip)) {
        return;
    }
    for (const Tab& tab : tabs) {
        const bool wanted = context.picks.tab_wanted == tab.title;
        const bool open =
            ImGui::BeginTabItem(tab.title, nullptr, wanted ? ImGuiTabItemFlags_SetSelected : 0);
        context.pen.mark(tab.title);
        if (wanted) {
            context.picks.tab_wanted = {};
        }
        if (open) {
            context.pen.gap(3);
            context.pen.scrolling("page", context.pen.height_left(), [&] { tab.draw(context); });
            ImGui::EndTabItem();
        }
    }
    ImGui::EndTabBar();
}

void tabbed_window(Context& context, render::Rect box, std::initializer_list<Tab> tabs) {
    in_panel(context.pen, tabs.begin()->title, box, [&] { draw_tabs(context, tabs); });
}

void draw_status(Context& context, const Row& bar) {
    const InspectorView& view = context.view;
    bar.fill(tint::bar);
    const Ink right{.colour = tint::quiet, .align = Align::right};
    float end = bar.width - 8;
    for (const auto& [name, time] :
         {std::pair{"draw", view.draw_milliseconds}, std::pair{"sim", view.step_milliseconds}}) {
        bar.text(end - 84, fmt::format("{} {:.2f} ms", name, time), quiet_ink);
        end -= 88;
    }
    end = bar.text(end - 8, view.paused ? "PAUSED" : "RUNNING",
                   {view.paused ? tint::amber : tint::good, Face::bold, Align::right});
    if (view.world != nullptr) {
        end = bar.text(end - 8, fmt::format("seed {}", view.world->progress.seed), right);
    }
    float x = bar.text(8, "Riposte inspector", bold_ink) + 8;
    if (view.has_files || view.is_draft) {
        context.requests.edit |= bar.part(x, 62).band(1, bar.height - 2).button("Edit (F2)");
        x += 72;
    }
    x = bar.text(x, context.stage.pack_name, {.colour = tint::quiet, .room = 180});
    if (context.now.encounter.index() < context.stage.encounters.size()) {
        x = bar.text(x + 2, context.stage.encounters[context.now.encounter.index()].name,
                     {.room = 180});
    }
    const Row message = bar.part(x + 14, end - x - 22);
    const std::string words = view.message.empty()
                                  ? why_out_of_reach(context, view.first_tick - sim::Ticks{1})
                                  : view.message;
    message.text(0, words, {.colour = tint::gold});
    message.tip(words);
}

} // namespace

void draw_windows(Context& context, const Layout& layout, const render::Scene& scene,
                  render::Canvas& canvas) {
    Pen& pen = context.pen;
    const auto layers = [&](const Row& /*whole*/) { draw_layers(context, scene, canvas); };
    in_whole(pen, "scene", layout.scene, layers, ImGuiWindowFlags_NoInputs);
    in_whole(pen, "status", layout.status, [&](const Row& bar) { draw_status(context, bar); });
    tabbed_window(
        context, layout.left,
        {{"Fighters", draw_fighter_list}, {"Terrain", draw_terrain}, {"Spawn", draw_spawn_form}});
    tabbed_window(context, layout.upper_right,
                  {{"Intent", draw_intents},
                   {"History", draw_intent_history},
                   {"Fighter", draw_fighter},
                   {"Statuses", draw_statuses},
                   {"Fields", draw_fields}});
    tabbed_window(context, layout.lower_right, {{"Why this hit", draw_blow}, {"Tune", draw_tuner}});
    in_panel(pen, "below", layout.below_scene, [&] {
        draw_contract_totals(context, pen.row_at(layout.below_scene).band(4, 18));
        draw_tabs(context, {{"Feedback contract", draw_contract},
                            {"Event log", draw_log},
                            {"Triggers", draw_triggers}});
    });
    in_panel(pen, "timeline", layout.timeline, [&] {
        draw_time_controls(context);
        draw_frame_meters(context);
    });
}

Layout layout_for(render::Point output_pixels) {
    const float width = std::max(output_pixels.x, 320.0F);
    const float height = std::max(output_pixels.y, 180.0F);
    const float fit = std::min(width / render::screen_width, height / render::screen_height);
    const auto pixels = [fit](float units) { return std::round(units * fit); };

    const float top = std::round(22 * scale_for(output_pixels));
    const float bottom = height - pixels(146);
    const float shape = render::screen_height / render::screen_width;
    const float scene_height =
        std::floor(std::min((width - pixels(216 + 384)) * shape, bottom - top - pixels(140)));
    const float scene_width = std::floor(scene_height / shape);
    const float left = std::round((width - scene_width) * 216 / (216 + 384));
    const float right = left + scene_width;
    const float split = top + std::round((bottom - top) * 0.6F);
    return {.status = {0, 0, width, top},
            .left = {0, top, left, bottom - top},
            .scene = {left, top, scene_width, scene_height},
            .below_scene = {left, top + scene_height, scene_width, bottom - top - scene_height},
            .upper_right = {right, top, width - right, split - top},
            .lower_right = {right, split, width - right, bottom - split},
            .timeline = {0, bottom, width, height - bottom}};
}

} // namespace riposte::ui::inspector
