#include "game/content/compile.h"
#include "sim/paths.h"

#include <fmt/core.h>

namespace riposte::game::content {
namespace {

using sim::Vec2;

std::string metres_text(sim::Length length) {
    return as_written({.kind = Kind::number, .unit = Unit::metres}, length.value);
}

void check_rect(sim::Box box, Vec2 room_size, const std::string& path, Report& report) {
    if (box.min.x == box.max.x || box.min.y == box.max.y) {
        report.fault(path, "this rect has no area; it is [x, y, width, height]");
    } else if (!contains({{}, room_size}, box.max)) {
        report.fault(path, fmt::format("this rect ends at [{}, {}], outside a room of [{}, {}]; "
                                       "it is [x, y, width, height]",
                                       metres_text(box.max.x), metres_text(box.max.y),
                                       metres_text(room_size.x), metres_text(room_size.y)));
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
    if (!zone.hazard && (zone.tags.has(sim::Terrain::hazard) || zone.spares)) {
        report.fault(path + ".hazard", "name the hazard that pulses here, with hazard: ID");
    }
}

void check_door(const sim::Door& door, const RoomDraft& room, const std::string& path,
                Report& report) {
    const Vec2 at = door.position;
    if (contains({{{1}, {1}}, room.size - Vec2{{1}, {1}}}, at)) {
        report.fault(path,
                     fmt::format("a door is on the room's edge: x is 0 or {}, or y is 0 or {}",
                                 metres_text(room.size.x), metres_text(room.size.y)));
    }
    check_inside(at, room.size, path, report);
}

void check_room(const RoomDraft& room, Report& report) {
    const std::string path = "rooms." + room.id;
    if (report.unreadable(path + ".size")) {
        return;
    }
    for (std::size_t index = 0; index < room.obstacles.size(); ++index) {
        check_rect(room.obstacles[index].box, room.size,
                   path_to(path + ".obstacles", index) + ".rect", report);
    }
    for (std::size_t index = 0; index < room.written_zones.size(); ++index) {
        check_zone(room.written_zones[index], room.size, path_to(path + ".zones", index), report);
    }
    for (std::size_t index = 0; index < room.doors.size(); ++index) {
        const std::string door = path_to(path + ".doors", index);
        check_door(room.doors[index], room, door + ".at", report);
    }
    for (std::size_t index = 0; index < room.fixtures.size(); ++index) {
        check_inside(room.fixtures[index].position, room.size,
                     path_to(path + ".fixtures", index) + ".at", report);
    }
    for (std::size_t index = 0; index < room.props.size(); ++index) {
        check_inside(room.props[index].position, room.size, path_to(path + ".props", index) + ".at",
                     report);
    }
    const sim::Room plan = floor_plan_of(room, {});
    if (plan.obstacles.size() > sim::max_obstacles) {
        report.fault(path + ".props",
                     fmt::format("a room has at most {} obstacles and solid props; this has {}",
                                 sim::max_obstacles, plan.obstacles.size()));
    } else if (!sim::on_floor(plan, sim::nearest_floor(plan, plan.size / 2))) {
        report.fault(path + ".obstacles", "these leave no floor to stand on");
    }
}

} // namespace

void check_inside(Vec2 point, Vec2 room_size, const std::string& path, Report& report) {
    if (!contains({{}, room_size}, point)) {
        report.fault(path, fmt::format("[{}, {}] is outside a room of [{}, {}]",
                                       metres_text(point.x), metres_text(point.y),
                                       metres_text(room_size.x), metres_text(room_size.y)));
    }
}

void check_rooms(const Draft& draft, Report& report) {
    for (std::size_t row = 0; row < draft.rooms.size(); ++row) {
        const RoomDraft& room = draft.rooms[row];
        check_room(room, report);
        for (std::size_t index = 0; index < room.doors.size(); ++index) {
            if (room.doors[index].to == sim::RoomId::at(row)) {
                report.fault(path_to("rooms." + room.id + ".doors", index) + ".to",
                             "a door cannot lead to its own room");
            }
        }
    }
}

} // namespace riposte::game::content
