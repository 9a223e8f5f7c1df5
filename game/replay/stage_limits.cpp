#include "game/replay/stage_limits.h"

#include "game/content/uses.h"
#include "game/replay/columns.h"
#include "game/replay/wire.h"
#include "support/qualified.h"

#include <algorithm>
#include <limits>

namespace riposte::game {
namespace {

// As many as an id can name: a pack's steps and shorthands make rows beyond those that it writes.
constexpr std::size_t max_stage_rows = std::numeric_limits<decltype(sim::StatusId::value)>::max();
constexpr std::size_t max_stage_text_bytes = 16'384;

void require_of_stage(bool holds, const char* what) {
    if (!holds) {
        throw Malformed(std::string("its stage has ") + what);
    }
}

bool is_between(int value, int least, int most) {
    return value >= least && value <= most;
}

// Art and sound are looked up by name, and a name must not lead out of their folders.
void require_art_name(const std::string& name) {
    require_of_stage(name.find('/') == std::string::npos || is_plain_or_qualified_id(name),
                     "a path where a name should be");
}

// Every id names a row, and every list, text and length is of a size that a pack could give.
template <class T> void require_fields_in_range(const sim::Stage& stage, const T& field) {
    if constexpr (Is<T, sim::Length>) {
        // A zone may begin at a room's far corner and be as large as the room.
        const int most = 2 * sim::max_room_side.value;
        require_of_stage(is_between(field.value, -most, most), "a length that is out of range");
    } else if constexpr (WrapsNumber<T>) {
        require_of_stage(fits_stage<T>(field.value, stage), "an id or a time that is out of range");
    } else if constexpr (Stored<T>) {
        const auto require = [&](std::string_view /*key*/, const auto& part) {
            require_fields_in_range(stage, part);
        };
        stored_fields(require, field);
    } else if constexpr (Is<T, std::string>) {
        require_of_stage(field.size() <= max_stage_text_bytes, "a text that is too long");
    } else if constexpr (std::ranges::range<T>) {
        require_of_stage(field.size() <= max_stage_rows, "a list that is too long");
        for (const auto& item : field) {
            require_fields_in_range(stage, item);
        }
    }
}

void require_sound_room(const sim::Room& room, const sim::RoomLook& look) {
    require_of_stage(std::min(room.size.x, room.size.y) >= sim::min_room_side &&
                         std::max(room.size.x, room.size.y) <= sim::max_room_side,
                     "a room that is too small or too large");
    require_of_stage(room.obstacles.size() <= sim::max_obstacles &&
                         room.fixtures.size() <= sim::max_fixtures &&
                         room.zones.size() <= sim::max_room_zones &&
                         room.doors.size() <= sim::max_doors && look.props.size() <= sim::max_props,
                     "a room with too much in it");
    for (const sim::Obstacle& obstacle : room.obstacles) {
        require_of_stage(obstacle.box.min.x <= obstacle.box.max.x &&
                             obstacle.box.min.y <= obstacle.box.max.y,
                         "an obstacle that is inside out");
    }
    for (const sim::PropLook& prop : look.props) {
        require_art_name(prop.prop);
    }
}

bool is_sound(const sim::Feedback& feedback) {
    return is_between(feedback.hit_stop.value, 0, sim::max_hit_stop.value) &&
           is_between(feedback.shake_pixels, 0, sim::max_shake_pixels) &&
           is_between(feedback.flash_percent, 0, 100) &&
           is_between(feedback.rumble_percent, 0, 100) &&
           is_between(feedback.sparks, 0, sim::max_sparks);
}

} // namespace

void require_within_limits(const sim::Stage& stage) {
    require_fields_in_range(stage, stage);
    require_of_stage(stage.uses.size() <= content::max_used_packs, "too many used packs");
    require_of_stage(stage.rooms.size() == stage.room_looks.size(), "a room with no look");
    for (std::size_t room = 0; room < stage.rooms.size(); ++room) {
        require_sound_room(stage.rooms[room], stage.room_looks[room]);
    }
    for (const sim::ActorLook& actor : stage.actors) {
        require_of_stage(
            is_between(actor.scale_percent, sim::min_scale_percent, sim::max_scale_percent),
            "a figure that is too small or too large");
        require_art_name(actor.figure);
    }
    for (const sim::WeaponLook& weapon : stage.weapons) {
        require_art_name(weapon.missile);
        require_art_name(weapon.icon);
        require_art_name(weapon.held);
    }
    for (const sim::ArmorLook& armor : stage.armor) {
        require_art_name(armor.icon);
        require_art_name(armor.worn);
    }
    for (const sim::ManeuverLook& maneuver : stage.maneuvers) {
        require_art_name(maneuver.icon);
        require_of_stage(maneuver.string.size() <= sim::max_steps + 1 &&
                             is_between(maneuver.step, 0, sim::max_steps),
                         "a string with too many steps");
    }
    for (const sim::StatusLook& status : stage.statuses) {
        require_art_name(status.icon);
    }
    for (const sim::ResourceLook& resource : stage.resources) {
        require_of_stage(resource.max > 0, "a resource that holds nothing");
    }
    for (const sim::EncounterLook& encounter : stage.encounters) {
        require_of_stage(!encounter.rooms.empty() &&
                             std::ranges::count(encounter.rooms, sim::RoomId{}) == 0,
                         "an encounter with no room");
    }
    require_of_stage(std::ranges::all_of(stage.feedback, is_sound),
                     "feedback that is out of range");
}

} // namespace riposte::game
