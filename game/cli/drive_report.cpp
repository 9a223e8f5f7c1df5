#include "game/cli/drive_report.h"

#include "game/match/danger.h"
#include "game/replay/record_json.h"
#include "support/json.h"

#include <algorithm>
#include <cmath>

namespace riposte::game {
namespace {

double in_metres(sim::Length length) {
    return length.value / double{sim::millimetres_per_metre};
}

Json direction_json(sim::Heading heading) {
    const auto part = [](int of) { return std::round(of * 1000.0 / sim::Heading::unit) / 1000; };
    return Json::array({part(heading.x), part(heading.y)});
}

Json placed(Json json, sim::Vec2 place) {
    json["x"] = in_metres(place.x);
    json["y"] = in_metres(place.y);
    return json;
}

template <class Rows, class Id> Json id_or_null(const Rows& rows, Id row) {
    return row ? Json(rows[row.index()].id) : Json();
}

Json area_json(const sim::Area& area) {
    Json json = placed({{"shape", name_of(area.shape)}}, area.origin);
    json["heading"] = direction_json(area.heading);
    json["reach"] = in_metres(area.reach);
    json["width"] = in_metres(area.width);
    json["arc_degrees"] = area.arc_degrees;
    return json;
}

Json zone_json(const sim::Stage& stage, const sim::Zone& zone) {
    Json statuses = Json::array();
    for (const sim::StatusId status : zone.statuses) {
        if (status) {
            statuses.push_back(stage.statuses[status.index()].id);
        }
    }
    return {{"area", area_json(zone.area)},
            {"tags", words_in(zone.tags)},
            {"statuses", std::move(statuses)},
            {"spares", zone.spares ? Json(name_of(zone.spared)) : Json()}};
}

Json floor_plan_json(const sim::Stage& stage, const sim::Room& room) {
    const auto obstacle_json = [](const sim::Obstacle& obstacle) {
        Json json = placed({{"kind", name_of(obstacle.kind)}}, obstacle.box.min);
        json["width"] = in_metres(obstacle.box.max.x - obstacle.box.min.x);
        json["height"] = in_metres(obstacle.box.max.y - obstacle.box.min.y);
        return json;
    };
    const auto door_json = [&](const sim::Door& door) {
        return placed({{"to", id_or_null(stage.rooms, door.to)}, {"locked", door.locked}},
                      door.position);
    };
    const auto fixture_json = [](const sim::Fixture& fixture) {
        return placed({{"kind", name_of(fixture.kind)}}, fixture.position);
    };
    Json zones = Json::array();
    for (const sim::Zone& zone : room.zones) {
        if (!grows(zone)) {
            zones.push_back(zone_json(stage, zone));
        }
    }
    return {{"id", room.id},
            {"width", in_metres(room.size.x)},
            {"height", in_metres(room.size.y)},
            {"tags", words_in(room.tags)},
            {"obstacles", json_list(room.obstacles, obstacle_json)},
            {"zones", std::move(zones)},
            {"doors", json_list(room.doors, door_json)},
            {"fixtures", json_list(room.fixtures, fixture_json)}};
}

// Badges come in the order of their figures, so each figure takes its own from the front.
Json figure_json(const sim::Stage& stage, const sim::Figure& figure,
                 std::span<const sim::Badge>& badges) {
    Json statuses = Json::array();
    Json stacks = Json::array();
    for (; !badges.empty() && badges.front().bearer == figure.id; badges = badges.subspan(1)) {
        statuses.push_back(stage.statuses[badges.front().status.index()].id);
        stacks.push_back(badges.front().stacks);
    }
    return {{"id", figure.id.number()},
            {"entity", id_or_null(stage.actors, figure.entity)},
            {"side", name_of(figure.side)},
            {"room", id_or_null(stage.rooms, figure.room)},
            {"x", in_metres(figure.position.x)},
            {"y", in_metres(figure.position.y)},
            {"hp", figure.hp},
            {"max_hp", figure.max_hp},
            {"status", name_of(figure.presence)},
            {"activity", name_of(figure.activity)},
            {"states", words_in(figure.states)},
            {"statuses", std::move(statuses)},
            {"stacks", std::move(stacks)},
            {"activity_ticks", figure.activity_elapsed.value},
            {"readable", figure.readable},
            {"gathered_percent", figure.gathered_percent},
            {"radius", in_metres(figure.radius)},
            {"facing", direction_json(figure.facing)},
            {"target", figure.target.number()},
            {"shield", figure.shield},
            {"morale", figure.morale},
            {"morale_threshold", figure.morale_threshold},
            {"broken", figure.broken},
            {"finishable", figure.finishable},
            {"invulnerable", figure.invulnerable},
            {"participation", name_of(figure.participation)}};
}

// For one that will miss, until it has passed or fallen.
sim::Ticks flight_to(const sim::Figure& self, const sim::Area& path, sim::Length speed) {
    const int gap = std::min(along(self.position - path.origin, path.heading), path.reach).value;
    const int step = std::max(1, speed.value);
    return {std::max(1, (gap + step - 1) / step)};
}

Json tells_json(const Pack& pack, const sim::Choreography& seen, const sim::Figure& self) {
    const sim::Room& room = pack.stage.rooms[self.room.index()];
    const sim::Length shot_speed = pack.rules.tuning.missile_speed / sim::ticks_per_second;
    Json tells = Json::array();
    for (const sim::Telegraph& tell : seen.telegraphs) {
        if (tell.room != self.room || tell.side == self.side ||
            answer_to(tell.kind) == sim::Answer::none) {
            continue;
        }
        // A shot flies for the first time on the tick that it is loosed.
        const sim::Ticks flight = is_shot(pack.rules, seen, tell)
                                      ? flight_to(self, tell.area, shot_speed) - sim::Ticks{1}
                                      : sim::Ticks{0};
        tells.push_back({{"blow", tell.blow.value},
                         {"source", tell.source.number()},
                         {"answer", name_of(answer_to(tell.kind))},
                         {"lands_in", (lands_in(tell) + flight).value},
                         {"reaches_you", threatens(room, tell, self)},
                         {"kind", name_of(tell.kind)},
                         {"in_flight", false},
                         {"target", tell.target.number()},
                         {"maneuver", id_or_null(pack.stage.maneuvers, tell.maneuver)},
                         {"locked", tell.locked},
                         {"area", area_json(tell.area)}});
    }
    for (const sim::Missile& shot : seen.missiles) {
        if (shot.room != self.room || shot.side == self.side) {
            continue;
        }
        const sim::TellKind kind =
            shot.unguardable ? sim::TellKind::unguardable : sim::TellKind::shot;
        const std::optional<sim::Ticks> contact = contact_in(room, shot, self);
        tells.push_back(
            {{"blow", shot.blow.value},
             {"source", shot.source.number()},
             {"answer", name_of(answer_to(kind))},
             {"lands_in", contact.value_or(flight_to(self, path_of(shot), shot.speed)).value},
             {"reaches_you", contact.has_value()},
             {"kind", name_of(kind)},
             {"in_flight", true},
             {"target", 0},
             {"maneuver", id_or_null(pack.stage.maneuvers, shot.maneuver)},
             {"locked", true},
             {"area", area_json(path_of(shot))}});
    }
    return tells;
}

void add_panel(Json& line, const sim::Stage& stage, const sim::PlayerPanel& panel) {
    line["max_stamina"] = panel.max_stamina;
    line["chain"] = panel.chain;
    line["swing_in"] = panel.swing_in.value;
    line["autoattack"] = name_of(panel.autoattack);
    line["prompt"] = name_of(panel.prompt);
    Json maneuvers = Json::array();
    for (std::size_t slot = 0; slot < panel.maneuvers.size(); ++slot) {
        if (const sim::ManeuverSlot& held = panel.maneuvers[slot]; held.maneuver) {
            maneuvers.push_back({{"id", id_or_null(stage.maneuvers, held.maneuver)},
                                 {"press", "maneuver_" + std::to_string(slot + 1)},
                                 {"ready", held.refusal == sim::Refusal::none},
                                 {"refusal", name_of(held.refusal)},
                                 {"cooldown_left", held.cooldown_left.value}});
        }
    }
    line["maneuvers"] = std::move(maneuvers);
    Json resources = Json::array();
    for (const sim::ResourceBar& bar : panel.resources) {
        if (bar.resource) {
            const sim::ResourceLook& look = stage.resources[bar.resource.index()];
            resources.push_back({{"name", look.name}, {"amount", bar.amount}, {"max", look.max}});
        }
    }
    line["resources"] = std::move(resources);
}

} // namespace

DriverReporter::DriverReporter(SharedPack pack, sim::PlayerId player)
    : pack_(std::move(pack)), player_(player) {}

std::string DriverReporter::line_for(const sim::Choreography& seen) {
    const sim::Stage& stage = pack_->stage;
    const sim::PlayerPanel* seated = find_panel(seen, player_);
    const sim::PlayerPanel panel = seated != nullptr ? *seated : sim::PlayerPanel{};
    const sim::Figure* self = find_figure(seen, panel.fighter);
    std::span<const sim::Badge> badges = seen.badges;
    Json line{{"tick", seen.tick.value},
              {"outcome", name_of(seen.outcome)},
              {"you", panel.fighter.number()},
              {"stamina", panel.stamina}};
    line["figures"] = json_list(seen.figures, [&](const sim::Figure& figure) {
        return figure_json(stage, figure, badges);
    });
    line["tells"] = self != nullptr ? tells_json(*pack_, seen, *self) : Json::array();
    add_panel(line, stage, panel);
    line["enemies_left"] = seen.enemies_left;
    line["objective"] = {{"kind", name_of(seen.objective.kind)},
                         {"progress", seen.objective.progress},
                         {"goal", seen.objective.goal},
                         {"room", id_or_null(stage.rooms, seen.objective.room)},
                         {"ward", seen.objective.ward.number()}};
    Json zones = Json::array();
    for (const sim::Zone& zone : seen.zones) {
        if (self != nullptr && zone.room == self->room) {
            zones.push_back(zone_json(stage, zone));
        }
    }
    line["zones"] = std::move(zones);
    if (self != nullptr && self->room != described_) {
        described_ = self->room;
        line["room"] = floor_plan_json(stage, stage.rooms[described_.index()]);
    }
    return json_line(line);
}

} // namespace riposte::game
