#include "game/content/compile.h"
#include "sim/paths.h"

namespace riposte::game::content {
namespace {

using sim::Vec2;

std::string metres_text(sim::Length length) {
    return as_written({.kind = Kind::number, .unit = Unit::metres}, length.value);
}

std::string pair_text(Vec2 pair) {
    return "[" + metres_text(pair.x) + ", " + metres_text(pair.y) + "]";
}

void check_rect(sim::Box box, Vec2 room_size, const std::string& path, Report& report) {
    if (box.min.x == box.max.x || box.min.y == box.max.y) {
        report.fault(path, "this rect has no area; it is [x, y, width, height]");
    } else if (!contains({{}, room_size}, box.max)) {
        report.fault(path,
                     "this rect ends at {}, outside a room of {}; it is [x, y, width, height]",
                     pair_text(box.max), pair_text(room_size));
    }
}

void check_zone(const ZoneDraft& zone, Vec2 room_size, const std::string& path, Report& report) {
    if (zone.rect.has_value() == zone.circle.has_value()) {
        report.fault(path + ".rect", "a zone has either a rect or a circle");
    } else if (zone.rect) {
        check_rect(*zone.rect, room_size, path + ".rect", report);
    } else if (zone.circle->reach.value == 0) {
        report.fault(path + ".circle", "this circle has no radius; it is [x, y, radius]");
    } else {
        check_inside(zone.circle->origin, room_size, path + ".circle", report);
    }
    if (zone.rect && (zone.ring || zone.grows_to)) {
        report.fault(path + (zone.ring ? ".ring" : ".grows_to"),
                     "only a circle can be a ring or grow");
    } else if (zone.grows_to.has_value() != (zone.grow_time.value > 0)) {
        report.fault(path + (zone.grows_to ? ".grows_to" : ".grow_ticks"),
                     "give both grows_to and grow_ticks");
    }
    if (!zone.hazard &&
        (zone.tags.has(sim::Terrain::hazard) || (zone.spares && !zone.statuses.front()))) {
        report.fault(path + ".hazard", "name the hazard that pulses here, with hazard: ID");
    }
}

void check_door(const sim::Door& door, const RoomDraft& room, const std::string& path,
                Report& report) {
    const Vec2 at = door.position;
    if (contains({{{1}, {1}}, room.size - Vec2{{1}, {1}}}, at)) {
        report.fault(path, "a door is on the room's edge: x is 0 or {}, or y is 0 or {}",
                     metres_text(room.size.x), metres_text(room.size.y));
    }
    check_inside(at, room.size, path, report);
}

void check_room(const RoomDraft& room, Report& report) {
    const std::string path = "rooms." + room.id;
    if (report.unreadable(path + ".size")) {
        return;
    }
    for (const auto& [obstacle, here] : with_paths(room.obstacles, path + ".obstacles")) {
        check_rect(obstacle.box, room.size, here + ".rect", report);
    }
    for (const auto& [zone, here] : with_paths(room.written_zones, path + ".zones")) {
        check_zone(zone, room.size, here, report);
    }
    for (const auto& [door, here] : with_paths(room.doors, path + ".doors")) {
        check_door(door, room, here + ".at", report);
    }
    for (const auto& [fixture, here] : with_paths(room.fixtures, path + ".fixtures")) {
        check_inside(fixture.position, room.size, here + ".at", report);
    }
    for (const auto& [prop, here] : with_paths(room.props, path + ".props")) {
        check_inside(prop.position, room.size, here + ".at", report);
    }
    const sim::Room plan = floor_plan_of(room, {});
    if (plan.obstacles.size() > sim::max_obstacles) {
        report.fault(path + ".props",
                     "a room has at most {} obstacles and solid props; this has {}",
                     sim::max_obstacles, plan.obstacles.size());
    } else if (!sim::on_floor(plan, sim::nearest_floor(plan, plan.size / 2))) {
        report.fault(path + ".obstacles", "these leave no floor to stand on");
    }
}

} // namespace

void check_inside(Vec2 point, Vec2 room_size, const std::string& path, Report& report) {
    if (!contains({{}, room_size}, point)) {
        report.fault(path, "{} is outside a room of {}", pair_text(point), pair_text(room_size));
    }
}

void check_rooms(const Draft& draft, Report& report) {
    for (std::size_t row = 0; row < draft.rooms.size(); ++row) {
        const RoomDraft& room = draft.rooms[row];
        check_room(room, report);
        for (const auto& [door, here] : with_paths(room.doors, "rooms." + room.id + ".doors")) {
            if (door.to == sim::RoomId::at(row)) {
                report.fault(here + ".to", "a door cannot lead to its own room");
            }
        }
    }
}

} // namespace riposte::game::content
