// What the menus show. The application fills it in, and may change it between any two calls.
#pragma once

#include "sim/choreography.h"
#include "sim/forecast.h"
#include "sim/stage.h"
#include "ui/bindings.h"
#include "ui/summary.h"

#include <optional>
#include <string>
#include <vector>

namespace riposte::ui {

// A kind of fighter on a card.
struct CastMember {
    sim::ActorLook look;
    int count = 1;
    std::string damage_type; // of its weapon
};

struct EncounterCard {
    std::string name;
    std::string goal;
    sim::EncounterKind kind = sim::EncounterKind::fight;
    std::vector<CastMember> foes;
    bool won = false;
    bool locked = false; // in a campaign
};

struct WorldCard {
    std::string name;
    std::string description;
    sim::ActorLook hero;
    std::vector<EncounterCard> encounters;
    std::size_t chapters = 0; // of its campaign, if it has one
    bool campaign_started = false;
};

struct ReplayCard {
    std::string title;  // "The Bridge"
    std::string detail; // "Gatehouse, 25 Dec 14:02"
    sim::Outcome outcome = sim::Outcome::unfinished;
    sim::Ticks length;
    bool kept = false;
};

// One fighter's numbers, for the pause screen.
struct FighterSheet {
    sim::FighterId fighter;
    sim::Stats stats;
    sim::Sheet sheet;
    std::string armor; // "Leather: slashing 1, piercing 2"; empty for none
    std::optional<sim::Forecast> attacked_by_player;
    std::optional<sim::Forecast> attacking_player;
};

// What a host passes on, and who has come.
struct Invitation {
    std::string address; // ADDRESS:PORT
    std::string code;
    std::vector<std::string> friends; // who are connected
};

// The fight under the pause and results screens.
struct FightInfo {
    const sim::Stage* stage = nullptr;
    const sim::Choreography* now = nullptr;
    const sim::Tuning* tuning = nullptr; // null explains the default rules
    sim::PlayerId viewer;
    std::vector<FighterSheet> sheets; // a fighter without one shows only what stands
    FightSummary summary;             // Hud::summary
    bool can_retry = true;            // not as a guest, nor in the replay viewer
    bool can_rewind = false;          // "retry from here"
    bool has_next = false;            // the next encounter, or the campaign's rewards
    bool can_keep_replay = false;
    bool replay_kept = false;
    bool runs_on = false;                 // co-op: the fight does not stop for the menu
    std::optional<Invitation> invitation; // while hosting
    bool is_guest = false;
    bool waits_for_host = false; // who has paused
};

enum class GearKind : std::uint8_t { weapon, armor, maneuver, companion };

struct GearOption {
    std::string name;
    std::string detail; // "6-8 slashing every 1.0 s"; "slashing 2, piercing 1"; a description
    std::string icon;   // a maneuver's ManeuverLook::icon
    std::optional<sim::ActorLook> look; // a companion's
    bool chosen = false;
    bool is_new = false;
    GearKind kind = GearKind::weapon;
};

struct GearShelf {
    GearKind kind = GearKind::weapon;
    std::vector<GearOption> options;
    int limit = 1; // how many may be chosen at once
};

struct ExperienceCard {
    sim::ActorLook look;
    int gained = 0;
    int level = 1;
    int into_level = 0; // experience since this level began...
    int level_span = 1; // ...out of this much to the next
    bool levelled_up = false;
};

struct FactionCard {
    std::string name;
    std::string says;
    int reputation = 0; // -100 to 100
    int alert = 0;      // 0 to 100
    int reputation_change = 0;
    int alert_change = 0;
};

struct DistrictCard {
    std::string name;
    int safety = 0;
    int safety_change = 0;
};

struct CampaignInfo {
    std::string name;
    sim::ActorLook hero{.figure = "hero"};
    std::vector<EncounterCard> encounters;
    std::size_t next = 0; // the encounter being prepared for; past the end when all are won
    std::string story;    // what leads into it, or the ending
    std::vector<std::string> warnings; // how fallout changes it
    std::vector<GearShelf> shelves;

    std::string aftermath; // the story after the fight just won
    std::vector<ExperienceCard> experience;
    std::vector<GearOption> loot;
    std::vector<FactionCard> factions;
    std::optional<DistrictCard> district; // if its safety changed
};

enum class SaveTrouble : std::uint8_t { damaged, damaged_with_backup, untouchable };

struct SaveProblem {
    SaveTrouble trouble = SaveTrouble::damaged;
    std::string detail; // the cause, and where the file now is
};

// The host and join screens' fields. The menus edit them.
struct NetForm {
    std::string address; // ADDRESS[:PORT]
    std::string code;    // to join with
    std::string host_port;
    std::string host_code;
    bool busy = false; // joining: the screen shows that it waits, and offers to cancel
    std::string error; // why the last try failed
};

struct MenuData {
    std::vector<WorldCard> worlds; // the first is the one that "Play" starts
    std::vector<ReplayCard> replays;
    FightInfo fight;
    CampaignInfo campaign;
    SaveProblem save_problem;
    NetForm net;
    std::string message_title; // Screen::message
    std::string message;
    bool can_join_again = false; // from the message
    std::string version;
    PadMake pad_make = PadMake::xbox; // of the pad last touched
};

} // namespace riposte::ui
