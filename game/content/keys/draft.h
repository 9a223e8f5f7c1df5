// A pack as it is written: rules and looks side by side, before they are split and cross-checked.
#pragma once

#include "game/content/story.h"
#include "sim/rules/rules.h"
#include "sim/stage.h"

namespace riposte::game::content {

struct WeaponDraft : sim::Weapon {
    std::string name;
    std::string missile;
};

struct ArmorDraft : sim::Armor {
    std::string name;
};

struct HazardDraft : sim::Hazard {
    sim::HazardLook look;
};

struct ResourceDraft : sim::Resource {
    sim::ResourceLook look;
};

struct ManeuverDraft : sim::Maneuver {
    sim::ManeuverLook look;
};

struct PhaseDraft : sim::Phase {
    std::string name;
};

struct EntityDraft : sim::Entity {
    sim::ActorLook look;
    std::optional<bool> proper_name;
    std::vector<std::string> tags;
    std::vector<PhaseDraft> written_phases;
};

struct PropDraft : sim::PropLook {
    std::optional<bool> solid;
    std::optional<sim::Vec2> footprint;
};

struct ZoneDraft {
    std::optional<sim::Box> rect;
    std::optional<sim::Area> circle;
    sim::Flags<sim::Terrain> tags;
    sim::HazardId hazard;
    std::optional<sim::Side> spares;
};

struct RoomDraft : sim::Room {
    sim::RoomLook look;
    std::vector<PropDraft> props;
    std::vector<ZoneDraft> written_zones;
};

struct DistrictDraft {
    std::string id;
    std::string name;
};

struct FactionDraft : sim::Faction {
    FactionVoice look;
};

struct ConsequenceDraft : sim::Consequence {
    std::string text;
};

struct EncounterDraft : sim::Encounter {
    sim::EncounterLook look;
    sim::RoomId room;
    std::vector<ConsequenceDraft> written_consequences;
};

inline constexpr std::array usual_stat_names{"vigor", "instinct", "will"};

struct Draft {
    int format = 1;
    std::string id;
    std::string name;
    std::string description;
    std::array<std::string, 3> stat_names{usual_stat_names[0], usual_stat_names[1],
                                          usual_stat_names[2]};
    bool metered = false;
    bool free_leaving = false;
    std::vector<std::string> backline_tags;
    std::vector<std::string> protector_tags;
    sim::Tuning tuning;
    std::array<sim::RoleProfile, sim::count_of<sim::Role>> roles{};
    std::vector<sim::Bias> biases;
    std::vector<sim::DamageType> damage_types;
    std::vector<WeaponDraft> weapons;
    std::vector<ArmorDraft> armor;
    std::vector<HazardDraft> hazards;
    std::vector<ResourceDraft> resources;
    std::vector<ManeuverDraft> maneuvers;
    std::vector<EntityDraft> entities;
    std::vector<RoomDraft> rooms;
    std::vector<DistrictDraft> districts;
    std::vector<FactionDraft> factions;
    std::vector<EncounterDraft> encounters;
    Story campaign;
    std::array<sim::Feedback, sim::count_of<sim::Impact>> feedback{};
    std::vector<sim::Wording> narration;
};

} // namespace riposte::game::content
