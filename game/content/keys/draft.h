// A pack as it is written: rules and looks side by side, before they are split and cross-checked.
#pragma once

#include "game/content/description.h"
#include "game/content/pack.h"
#include "sim/rules/rules.h"
#include "sim/stage.h"

namespace riposte::game::content {

struct ModifierDraft : sim::Modifier {
    std::string measure;    // or one of the pack's names for a stat
    int add_hundredths = 0; // of a metre, or of a whole number
};

struct EffectDraft : sim::Effect {
    std::optional<sim::Recipient> written_recipient;
    std::string text; // say

    // What the status that a shorthand stands for is made from.
    sim::Ticks period{60};
    sim::Stacking stacking = sim::Stacking::refresh;
    int max_stacks = 3;
    sim::Measure stat = sim::Measure::attack;
};

struct TriggerDraft : sim::Trigger {
    std::vector<EffectDraft> written_effects;
};

struct StatusDraft : sim::Status {
    sim::StatusLook look;
    Description description;
    std::optional<sim::Colour> colour;
    std::optional<std::vector<ModifierDraft>> written_modifiers; // these replace a built-in row's
    std::vector<TriggerDraft> written_triggers;
    std::string path; // of the key that it comes from
};

struct StepDraft : sim::Maneuver {
    std::string pose;
    std::optional<sim::Length> written_range;
    std::optional<sim::Answer> written_answer;
    std::optional<sim::Answer> stance; // as what beats it
    bool unguardable = false;
    bool charge = false;
    std::optional<int> percent;
    std::vector<ModifierDraft> written_modifiers;
    std::optional<std::vector<EffectDraft>> written_effects;
};

struct WeaponDraft : sim::Weapon {
    sim::WeaponLook look;
    std::vector<StepDraft> written_steps;
    std::optional<StepDraft> written_riposte;
    std::optional<StepDraft> written_finisher;
};

struct ArmorDraft : sim::Armor {
    sim::ArmorLook look;
};

struct HazardDraft : sim::Hazard {
    sim::HazardLook look;
};

struct ResourceChange {
    sim::Event when = sim::Event::beat;
    int amount = 0;
};

struct ResourceBand {
    int at_least = 0;
    int at_most = sim::no_limit;
    sim::IntentShifts intents{};
    int damage = 0;
    int hit = 0;
};

struct ResourceDraft : sim::Resource {
    sim::ResourceLook look;
    int spend_cost = 0;
    int spend_damage = 0;
    std::vector<ResourceChange> changes;
    std::vector<ResourceBand> bands;
};

struct TerrainBonus {
    sim::Terrain terrain = sim::Terrain::open;
    int hit = 0;
    int damage = 0;
};

// With no steps, it is its own one step.
struct ManeuverDraft : StepDraft {
    sim::ManeuverLook look;
    std::vector<TerrainBonus> terrain_bonuses;
    std::vector<StepDraft> written_steps;
    std::string path; // of the step that it comes from
};

struct PhaseDraft : sim::Phase {
    std::string name;
    int amount = 30; // haste: percent off the interval; reads: the read chance
    std::vector<EffectDraft> written_effects;
};

struct CardDraft {
    sim::ManeuverId maneuver;
    int count = 1;
};

struct EntityDraft : sim::Entity {
    sim::ActorLook look{.pronoun = sim::Pronoun::they};
    std::optional<bool> proper_name;
    std::vector<std::string> tags;
    std::vector<PhaseDraft> written_phases;
    std::vector<CardDraft> cards;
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
    sim::ZoneStatuses statuses{};
    bool ring = false;
    std::optional<sim::Length> grows_to;
    sim::Ticks grow_time;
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

struct StoryDraft : Story {
    std::vector<StatusDraft> written_talents;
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
    std::vector<StatusDraft> statuses;
    std::vector<EntityDraft> entities;
    std::vector<RoomDraft> rooms;
    std::vector<DistrictDraft> districts;
    std::vector<FactionDraft> factions;
    std::vector<EncounterDraft> encounters;
    StoryDraft campaign;
    std::shared_ptr<gauntlet::Design> gauntlet;
    std::array<sim::Feedback, sim::count_of<sim::Impact>> feedback{};
    std::vector<sim::Wording> narration;
    std::vector<std::string> lines; // what fighters say; lower_draft gathers them
};

} // namespace riposte::game::content
