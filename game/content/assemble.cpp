#include "game/content/compile.h"
#include "game/content/describe.h"
#include "support/lists.h"
#include "support/qualified.h"
#include "support/spelling.h"

#include <algorithm>

namespace riposte::game::content {
namespace {

constexpr sim::Vec2 default_footprint{{800}, {600}};

sim::Zone zone_of(const ZoneDraft& written, sim::RoomId room) {
    sim::Zone zone{.area = written.rect ? sim::rectangle_area(*written.rect)
                                        : written.circle.value_or(sim::Area{}),
                   .room = room,
                   .hazard = written.hazard,
                   .statuses = written.statuses,
                   .tags = written.tags,
                   .spared = written.spares.value_or(sim::Side::party),
                   .spares = written.spares.has_value()};
    zone.tags.set(sim::Terrain::hazard, static_cast<bool>(written.hazard));
    if (written.ring) {
        zone.area.shape = sim::Shape::ring;
        zone.area.width = sim::ring_zone_width;
    }
    if (written.grows_to) {
        zone.grows_from = zone.area.reach;
        zone.grows_to = *written.grows_to;
        zone.grown_at = written.grow_time;
    }
    return zone;
}

void add_arms(Draft& draft, Pack& pack) {
    for (WeaponDraft& weapon : draft.weapons) {
        weapon.look.id = weapon.id;
        weapon.look.damage_type = local_part(draft.damage_types[weapon.damage_type.index()].id);
        weapon.look.ranged = weapon.ranged;
        pack.rules.weapons.push_back(weapon);
        pack.stage.weapons.push_back(weapon.look);
    }
    for (ArmorDraft& armor : draft.armor) {
        armor.look.id = armor.id;
        pack.rules.armor.push_back(armor);
        pack.stage.armor.push_back(armor.look);
    }
    for (const HazardDraft& hazard : draft.hazards) {
        pack.rules.hazards.push_back(hazard);
        pack.stage.hazards.push_back(hazard.look);
    }
    for (ResourceDraft& resource : draft.resources) {
        resource.look.max = resource.max;
        pack.rules.resources.push_back(resource);
        pack.stage.resources.push_back(resource.look);
    }
    for (const ManeuverDraft& maneuver : draft.maneuvers) {
        pack.rules.maneuvers.push_back(maneuver);
        pack.stage.maneuvers.push_back(maneuver.look);
        pack.maneuver_paths.push_back(maneuver.path);
    }
    for (const StatusDraft& status : draft.statuses) {
        pack.rules.statuses.push_back(status);
        pack.stage.statuses.push_back(status.look);
        pack.status_descriptions.push_back(status.description);
        pack.status_paths.push_back(status.path);
    }
}

void add_entity(EntityDraft& entity, const Draft& draft, Pack& pack) {
    for (const std::string& tag : entity.tags) {
        const std::string id = canonical_id(tag);
        const auto bias = std::ranges::find(
            draft.biases, id, [](const sim::Bias& row) { return canonical_id(row.id); });
        if (bias != draft.biases.end()) {
            entity.biases.push_back(
                sim::BiasId::at(static_cast<std::size_t>(bias - draft.biases.begin())));
        }
        entity.backliner |= contains(draft.backline_tags, id, canonical_id);
        entity.protector |= contains(draft.protector_tags, id, canonical_id);
    }
    for (const CardDraft& card : entity.cards) {
        entity.deck.insert(entity.deck.end(), static_cast<std::size_t>(card.count), card.maneuver);
    }
    for (const PhaseDraft& phase : entity.written_phases) {
        entity.phases.push_back(phase);
        entity.look.phase_names.push_back(phase.name);
    }
    entity.look.id = entity.id;
    entity.look.role = entity.role;
    entity.look.proper_name = entity.proper_name.value_or(false);
    pack.rules.entities.push_back(entity);
    pack.stage.actors.push_back(entity.look);
}

void add_rooms(Draft& draft, Pack& pack) {
    for (RoomDraft& room : draft.rooms) {
        room.look.props.assign(room.props.begin(), room.props.end());
        pack.rules.rooms.push_back(floor_plan_of(room, sim::RoomId::at(pack.rules.rooms.size())));
        pack.stage.room_looks.push_back(room.look);
    }
}

// Encounters of about the same size share one, and the sizes are in order, so that moving an
// encounter to another file renumbers no room. Replays store these numbers.
void add_plain_rooms(Draft& draft, Pack& pack) {
    std::vector<EncounterDraft*> homeless;
    for (EncounterDraft& encounter : draft.encounters) {
        if (encounter.rooms.empty()) {
            homeless.push_back(&encounter);
        }
    }
    std::ranges::sort(homeless, {}, [](const EncounterDraft* one) { return fighters_in(*one); });
    std::vector<sim::Room>& rooms = pack.rules.rooms;
    for (EncounterDraft* encounter : homeless) {
        sim::Room room = sim::plain_room(fighters_in(*encounter));
        if (rooms.size() == draft.rooms.size() || rooms.back().size != room.size) {
            rooms.push_back(std::move(room));
            pack.stage.room_looks.emplace_back();
        }
        encounter->rooms.push_back(sim::RoomId::at(rooms.size() - 1));
    }
}

void add_encounter(EncounterDraft& encounter, Pack& pack) {
    for (const ConsequenceDraft& fallout : encounter.written_consequences) {
        encounter.consequences.push_back(fallout);
        encounter.look.consequences.push_back(
            fallout.text.empty() ? "Word of your earlier fights has got here first."
                                 : fallout.text);
    }
    encounter.look.id = encounter.id;
    encounter.look.kind = encounter.kind;
    encounter.look.rooms = encounter.rooms;
    pack.rules.encounters.push_back(encounter);
    pack.stage.encounters.push_back(encounter.look);
}

} // namespace

void assemble(Draft draft, Pack& pack) {
    pack.description = draft.description;
    pack.rules = {.tuning = draft.tuning,
                  .metered = draft.metered,
                  .free_leaving = draft.free_leaving,
                  .roles = draft.roles,
                  .damage_types = draft.damage_types,
                  .biases = draft.biases};
    pack.stage = {.pack_id = draft.id,
                  .pack_name = draft.name,
                  .stat_names = draft.stat_names,
                  .lines = draft.lines,
                  .feedback = draft.feedback,
                  .narration = draft.narration};
    pack.story = static_cast<const Story&>(draft.campaign);
    pack.gauntlet = draft.gauntlet;
    add_arms(draft, pack);
    for (EntityDraft& entity : draft.entities) {
        add_entity(entity, draft, pack);
    }
    add_rooms(draft, pack);
    add_plain_rooms(draft, pack);
    pack.stage.rooms = pack.rules.rooms;
    for (const FactionDraft& faction : draft.factions) {
        pack.rules.factions.push_back(faction);
        pack.story.factions.push_back(faction.look);
    }
    for (const DistrictDraft& district : draft.districts) {
        pack.rules.districts.push_back(district.id);
        pack.story.district_names.push_back(district.name);
    }
    for (EncounterDraft& encounter : draft.encounters) {
        add_encounter(encounter, pack);
    }
    for (Chapter& chapter : pack.story.chapters) {
        chapter.optional = chapter.optional || is_endless(pack.rules, chapter);
    }
    sim::finish_rules(pack.rules);
    for (std::size_t row = 0; row < draft.statuses.size(); ++row) {
        pack.stage.statuses[row] =
            look_of_status(pack, sim::StatusId::at(row), draft.statuses[row].colour);
    }
}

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
