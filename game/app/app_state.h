// The state of the running game. It does nothing itself: loop.h says what a frame does with it.
#pragma once

#include "game/app/input/menu_keys.h"
#include "game/app/input/pads.h"
#include "game/app/input/typing.h"
#include "game/app/session/session.h"
#include "game/app/settings_file.h"
#include "game/app/view.h"
#include "game/campaign/save.h"
#include "game/net/client.h"
#include "game/net/host.h"

namespace riposte::game {

struct AppOptions {
    WindowOptions window;
    render::AudioOutput audio = render::AudioOutput::device;
    std::string settings_path; // empty: the defaults, which are not stored
    // With nobody at it, the game opens no menu and records nothing by itself.
    bool attended = true;
};

struct Controls {
    Pads pads;
    MenuKeys menu_keys;
    Typing typing;
    // In the window, so that it stays true through a resize. None until the mouse is used.
    std::optional<render::Point> mouse_points;
    ui::Device device = ui::Device::mouse_and_keyboard;      // what the first seat last touched
    ui::Device desk_device = ui::Device::mouse_and_keyboard; // the same, leaving pads aside
};

struct OpenCampaign {
    SharedPack pack;
    Save save;
    std::size_t chapter = 0;            // the one being prepared for, or fought
    Gear fresh_gear;                    // found in the last fight
    bool has_rewards = false;           // the fight on show, or just left, was won
    std::optional<PackWatcher> watcher; // for between fights: a session has its own
};

// It outlasts a session, because friends stay connected from one fight to the next.
struct Online {
    std::unique_ptr<Host> host;
    std::unique_ptr<Client> guest;
    std::string status;  // a quiet line for the HUD
    std::string address; // a host's, to give to friends
    // A host's pause began with nobody connected, so it lasts until the host ends it.
    bool host_holds = false;
    bool waits_for_host = false; // as a guest was last told
    JoinOptions joining;
    bool refusal_is_fatal = false; // a join from the command line ends with its exit code
    std::array<sim::PlayerId, sim::max_players> players{sim::PlayerId{0}}; // by SeatIndex
};

// Places in the loop where whoever drives it can look on or step in. Any may be empty.
struct Probes {
    std::function<void()> before_tick;
    std::function<void(std::vector<sim::Command>&)> on_commands;
    std::function<void(std::span<const sim::Command>)> after_tick;
};

struct FrameCosts {
    float step_milliseconds = 0;
    float draw_milliseconds = 0;
};

struct App {
    explicit App(const AppOptions& options);

    ui::Settings settings;
    SettingsFile settings_file;
    View view;
    Controls controls;
    ui::MenuData menu_data;
    ui::Menus menus{settings, menu_data};
    std::vector<SharedPack> worlds;        // beside menu_data.worlds
    std::vector<std::string> replay_paths; // beside menu_data.replays
    bool has_shipped_worlds = false;
    sim::RoomId backdrop;
    std::optional<OpenCampaign> campaign;
    std::unique_ptr<Session> session;
    Online online;
    JoinOptions lost_host; // for joining again
    Probes probes;
    FrameCosts costs;
    double seconds = 0; // since the first frame
    bool attended = true;
    bool minimised = false;
    bool quitting = false;
};

// Shows it to the player, and logs it.
void warn(App& app, const std::string& message);

// What the player asked for may fail, as when a disk is full. They are told, and the game goes on.
void attempt(App& app, const std::function<void()>& action);

// Applies the settings as they now stand, and stores them.
void commit_settings(App& app);

} // namespace riposte::game
