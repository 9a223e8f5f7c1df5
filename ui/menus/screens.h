// All that the game and its menus share: the screens, what they show, and what they ask for.
#pragma once

#include "render/audio/audio.h"
#include "sim/choreography.h"
#include "sim/forecast.h"
#include "sim/stage.h"
#include "ui/bindings.h"
#include "ui/gauntlet/shown.h"
#include "ui/summary.h"

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// The one list of screens. Each is built by a function NAME_page, here or in ui/gauntlet.
// clang-format off
#define RIPOSTE_SCREENS(X) \
    X(title) X(worlds) X(encounters) X(replays) X(guide) X(settings) \
    X(pause) X(fighters) X(statuses) X(results) \
    X(coop) X(host) X(join) X(keypad) \
    X(camp) X(gear) X(difficulty) X(journey) X(rewards) X(save_problem) \
    X(prologue) X(aftermath) X(recruit) X(level) X(ending) X(credits) \
    X(gauntlet) X(heat) X(records) X(run) X(run_menu) X(build) X(enlist) X(invite) \
    X(message) X(confirm)
// clang-format on

namespace riposte::ui {

#define RIPOSTE_SCREEN_VALUE(name) name,
#define RIPOSTE_SCREEN_NAME(name) ", " #name
enum class Screen : std::uint8_t { RIPOSTE_SCREENS(RIPOSTE_SCREEN_VALUE) };
constexpr std::string_view enum_names(Screen) {
    return std::string_view(RIPOSTE_SCREENS(RIPOSTE_SCREEN_NAME)).substr(2);
}

// A kind of fighter on a card.
struct CastMember {
    sim::ActorLook look;
    int count = 1;
    std::string damage_type; // of its weapon
    std::string armor;       // "Armor: slashing 2, piercing 1"; empty for none
};

struct EncounterCard {
    std::string name;
    std::string goal;
    sim::EncounterKind kind = sim::EncounterKind::fight;
    std::vector<CastMember> foes;
    bool won = false;
    bool locked = false;                // in a campaign
    std::optional<render::Point> place; // on its map, as shares across and down
};

struct WorldCard {
    std::string name;
    std::string description;
    sim::ActorLook hero;
    std::vector<EncounterCard> encounters;
    std::size_t chapters = 0; // of its campaign, if it has one
    bool campaign_started = false;
    bool has_gauntlet = false;
    std::string map; // maps/MAP.svg
};

// One of the user's own packs that does not load.
struct BrokenWorld {
    std::string id;
    std::string error;
};

struct ReplayCard {
    std::string title;  // "The Bridge"
    std::string detail; // "25 Dec 14:02, Gatehouse"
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
    std::vector<std::string> friends;         // who are connected
    std::vector<std::string> other_addresses; // of a computer that is on several networks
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
    bool in_run = false;         // of a gauntlet
};

RIPOSTE_ENUM(GearKind, weapon, armor, maneuver, companion)

struct GearOption {
    std::string name;
    std::string detail; // "6-8 slashing every 1.0 s"; "slashing 2, piercing 1"; a description
    std::string icon;   // as its look names it
    std::optional<sim::ActorLook> look; // a companion's
    bool chosen = false;
    bool is_new = false;
    GearKind kind = GearKind::weapon;
    std::string description; // of a weapon or an armor
    std::string reach;       // of a weapon: "reach 1.8 m"
    std::string art;         // what the hero holds or wears with it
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

struct DifficultyCard {
    std::string name;
    std::string icon;
    std::string audience; // whom it suits
    std::string detail;   // what it changes
};

struct SpokenLine {
    std::optional<sim::ActorLook> speaker; // none is the narrator
    std::string text;
};

struct RecruitCard {
    sim::ActorLook look;
    std::string greeting;
    std::vector<GearOption> skills;
};

// A level that the hero has yet to spend.
struct LevelOffer {
    int level = 2;
    bool is_last = true;
    std::vector<OptionShown> options; // its health, and then the talents
    std::vector<std::string> taken;   // the talents of earlier levels
};

struct CampaignInfo {
    std::string name;
    sim::ActorLook hero{.figure = "hero"};
    std::vector<EncounterCard> encounters;
    std::size_t next = 0; // the encounter being prepared for; past the end when all are won
    std::string story;    // the narrator's words at the camp
    std::vector<std::string> warnings; // how fallout changes it
    std::vector<GearShelf> shelves;
    std::vector<DifficultyCard> difficulties;
    std::size_t difficulty = 0; // the chosen one

    std::string aftermath; // the narrator's words after the fight just won
    std::vector<ExperienceCard> experience;
    std::vector<GearOption> loot;
    std::vector<FactionCard> factions;
    std::optional<DistrictCard> district; // if its safety changed
    std::vector<SpokenLine>
        after_talk; // in place of `aftermath`, if anyone but the narrator speaks
    std::vector<RecruitCard> recruits;

    std::string map;                        // maps/MAP.svg
    std::vector<sim::ActorLook> companions; // all who have joined
    std::string held;                       // by the hero
    std::string worn;
    std::vector<SpokenLine> prologue; // on the way into the next fight
    std::optional<LevelOffer> level;
    bool offers_gauntlet = false; // the drills are just done, or the whole campaign
    std::vector<SpokenLine> ending;
    std::vector<std::string> credits; // the pack's own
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

// The game fills it in, and may change it between any two calls to the menus.
struct MenuData {
    std::vector<WorldCard> worlds; // the first is the one that "Play" starts
    std::vector<BrokenWorld> broken_worlds;
    std::vector<ReplayCard> replays;
    FightInfo fight;
    CampaignInfo campaign;
    GauntletInfo gauntlet;
    SaveProblem save_problem;
    NetForm net;
    std::string message_title; // Screen::message
    std::string message;
    bool can_join_again = false; // from the message
    std::string version;
    PadMake pad_make = PadMake::xbox; // of the pad last touched
    float notices_bottom = 0;         // Notices::bottom, for the words that make way for them
};

// clang-format off
namespace request {
struct Quit {};
struct Sound { render::MenuSound sound; };
struct SettingsChanged {};
struct Play {}; // the first world's campaign, or else its first fight
struct StartFight { std::size_t world; sim::EncounterId encounter; };

struct Resume {}; // the menus have closed
struct Retry {};
struct RetryFrom { sim::Ticks tick; };
struct Next {}; // after a victory
struct Leave {};
struct KeepReplay {}; // of this fight

struct ListReplays {};
struct WatchReplay { std::size_t row; };
struct ToggleKept { std::size_t row; };

struct Host { StartFight fight; }; // this and Join go with MenuData::net
struct PickFight {};               // another, for a host and friends
struct Join {};
struct JoinAgain {}; // the host that was lost
struct CancelJoin {};

struct OpenCampaign { std::size_t world; };
struct RestartCampaign {};
struct UseBackupSave {};
struct ChooseChapter { std::size_t chapter; };
struct ChooseGear { GearKind shelf; std::size_t option; };
struct ChooseDifficulty { std::size_t row; };
struct SpendLevel { std::size_t option; };
struct March {}; // to the chapter that is being prepared for

struct OpenGauntlet { std::optional<std::size_t> world; }; // with none, the shipped one
struct BeginRun { bool daily = false; bool invites = false; }; // goes with GauntletInfo::form
struct ContinueRun {};
struct ChooseOption { std::size_t option; };
struct GiveUp {};
struct AnotherRun {};
struct WatchMoment { std::size_t moment; };
struct CopySeed {};
struct HostRun {};
struct Enlist { std::optional<std::size_t> player; }; // one who is away, or else the form's hero
struct SitOut { std::size_t player; };

using Any = std::variant<Quit, Sound, SettingsChanged, Play, StartFight,
    Resume, Retry, RetryFrom, Next, Leave, KeepReplay,
    ListReplays, WatchReplay, ToggleKept,
    Host, PickFight, Join, JoinAgain, CancelJoin,
    OpenGauntlet, BeginRun, ContinueRun, ChooseOption, GiveUp, AnotherRun, WatchMoment, CopySeed,
    HostRun, Enlist, SitOut,
    OpenCampaign, RestartCampaign, UseBackupSave, ChooseChapter, ChooseGear, ChooseDifficulty,
    SpendLevel, March>;
} // namespace request
// clang-format on

using Request = request::Any;

// The title's buttons between Play and Quit.
struct TitleButton {
    const char* label;
    std::optional<Screen> screen; // with none, the request opens one
    const char* help;
    std::optional<Request> request; // made as the screen opens
};

inline constexpr std::array title_buttons{
    TitleButton{"The Gauntlet",
                {},
                "A run through three worlds, different each time.",
                request::OpenGauntlet{}},
    TitleButton{"Worlds", Screen::worlds, "Pick any world and any fight."},
    TitleButton{"Co-op", Screen::coop, "Up to four, on one couch or over the network."},
    TitleButton{"Replays", Screen::replays, "Every fight is recorded.", request::ListReplays{}},
    TitleButton{"How to fight", Screen::guide, "What beats what, and what each sign means."},
    TitleButton{"Settings", Screen::settings, "Text, sound, assists and controls."}};

} // namespace riposte::ui
