#include "game/content/compile.h"

namespace riposte::game::content {
namespace {

constexpr sim::Vec2 default_footprint{{800}, {600}};

sim::Zone zone_of(const ZoneDraft& written, sim::RoomId room) {
    sim::Zone zone{.area = written.rect ? sim::rectangle_area(*written.rect)
                                        : written.circle.value_or(sim::Area{}),
                   .room = room,
                   .hazard = written.hazard,
                   .tags = written.tags,
                   .spared = written.spares.value_or(sim::Side::party),
                   .spares = written.spares.has_value()};
    zone.tags.set(sim::Terrain::hazard, static_cast<bool>(written.hazard));
    return zone;
}

} // namespace

sim::Room floor_plan_of(const RoomDraft& draft, sim::RoomId id) {
    sim::Room room = static_cast<const sim::Room&>(draft);
    for (const PropDraft& prop : draft.props) {
        if (prop.solid.value_or(prop.footprint.has_value())) {
            const sim::Vec2 half = prop.footprint.value_or(default_footprint) / 2;
            room.obstacles.push_back(
                {{prop.position - half, prop.position + half}, sim::ObstacleKind::prop});
        }
    }
    for (const ZoneDraft& zone : draft.written_zones) {
        room.zones.push_back(zone_of(zone, id));
    }
    return room;
}

} // namespace riposte::game::content
