// The ground in the selected fighter's room, and what each of its tags does.
#include "sim/narration/glossary.h"
#include "sim/rules/rules.h"
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {
namespace {

void explain_tags(Context& context, sim::Flags<sim::Terrain> tags) {
    for (const sim::Terrain tag : members_of(tags)) {
        context.pen.row().text(0, sim::label_of(tag), bold_ink);
        if (context.view.rules != nullptr) {
            context.pen.paragraph(sim::explain(tag, context.view.rules->tuning));
        }
    }
}

void describe_zone(Context& context, const sim::Zone& zone) {
    context.pen.rule();
    context.pen.row().text(0, fmt::format("at {}", place_text(zone.area.origin)), quiet_ink);
    if (zone.hazard.index() < context.stage.hazards.size()) {
        context.pen.row().text(0, context.stage.hazards[zone.hazard.index()].name,
                               {.colour = tint::amber});
    }
    if (zone.until != sim::forever) {
        context.pen.row().text(0,
                               fmt::format("{} ticks left", (zone.until - context.now.tick).value));
    }
    explain_tags(context, zone.tags);
}

} // namespace

void draw_terrain(Context& context) {
    const sim::Figure* const figure = sim::find_figure(context.now, context.picks.fighter);
    if (figure == nullptr || figure->room.index() >= context.stage.rooms.size()) {
        context.pen.paragraph("Select a fighter to see the room that it stands in.");
        return;
    }
    const sim::Room& room = context.stage.rooms[figure->room.index()];
    context.pen.row().text(0, room.name.empty() ? room.id : room.name, bold_ink);
    context.pen.paragraph(fmt::format("{} by {} m. Obstacles: {}. Doors: {}.",
                                      metres_text(room.size.x), metres_text(room.size.y),
                                      room.obstacles.size(), room.doors.size()));
    if (context.pen.section("Room tags", fmt::format("Room tags: {}", words_of(room.tags)))) {
        explain_tags(context, room.tags);
    }
    const std::vector<sim::Zone> zones = zones_in(context, figure->room);
    if (context.pen.section("Zones", fmt::format("Zones ({})", zones.size()))) {
        for (const sim::Zone& zone : zones) {
            describe_zone(context, zone);
        }
    }
}

} // namespace riposte::ui::inspector
