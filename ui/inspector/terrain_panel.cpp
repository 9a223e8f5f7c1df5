// The ground in the selected fighter's room, and what each of its tags does.
#include "sim/narration/glossary.h"
#include "sim/rules/rules.h"
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {
namespace {

void explain_tags(Desk& desk, sim::Flags<sim::Terrain> tags) {
    for (std::size_t index = 0; index < sim::count_of<sim::Terrain>; ++index) {
        if (const auto tag = static_cast<sim::Terrain>(index); tags.has(tag)) {
            desk.pen.row().text(0, sim::label_of(tag), bold_ink);
            if (desk.view.rules != nullptr) {
                desk.pen.paragraph(sim::explain(tag, desk.view.rules->tuning));
            }
        }
    }
}

void describe_zone(Desk& desk, const sim::Zone& zone) {
    desk.pen.rule();
    desk.pen.row().text(0, fmt::format("at {}", place_text(zone.area.origin)), quiet_ink);
    if (zone.hazard.index() < desk.stage.hazards.size()) {
        desk.pen.row().text(0, desk.stage.hazards[zone.hazard.index()].name,
                            {.colour = tint::amber});
    }
    if (zone.until != sim::forever) {
        desk.pen.row().text(0, fmt::format("{} ticks left", (zone.until - desk.now.tick).value));
    }
    explain_tags(desk, zone.tags);
}

} // namespace

void draw_terrain(Desk& desk) {
    const sim::Figure* const figure = sim::find_figure(desk.now, desk.picks.fighter);
    if (figure == nullptr || figure->room.index() >= desk.stage.rooms.size()) {
        desk.pen.paragraph("Select a fighter to see the room that it stands in.");
        return;
    }
    const sim::Room& room = desk.stage.rooms[figure->room.index()];
    desk.pen.row().text(0, room.name.empty() ? room.id : room.name, bold_ink);
    desk.pen.paragraph(fmt::format("{} by {} m. Obstacles: {}. Doors: {}.",
                                   metres_text(room.size.x), metres_text(room.size.y),
                                   room.obstacles.size(), room.doors.size()));
    if (desk.pen.section("Room tags", fmt::format("Room tags: {}", words_of(room.tags)))) {
        explain_tags(desk, room.tags);
    }
    const std::vector<sim::Zone> zones = zones_in(desk, figure->room);
    if (desk.pen.section("Zones", fmt::format("Zones ({})", zones.size()))) {
        for (const sim::Zone& zone : zones) {
            describe_zone(desk, zone);
        }
    }
}

} // namespace riposte::ui::inspector
