// Every screen outside the fight. It takes device-free input and returns requests; it never starts
// a fight or touches a file itself.
#pragma once

#include "ui/kit/transcript.h"
#include "ui/menus/menu_data.h"
#include "ui/settings.h"

#include <memory>
#include <string>
#include <vector>

namespace riposte::render {
class Canvas;
}

namespace riposte::ui {

// The application opens title, pause, results (a defeat shows the recap), camp, rewards,
// save_problem and message. The rest are reached from those.
RIPOSTE_ENUM(Screen, title, worlds, encounters, pause, fighters, guide, results, replays, settings,
             coop, host, join, keypad, camp, gear, journey, rewards, save_problem, message, confirm)

enum class MenuInputKind : std::uint8_t {
    up, // arrows, the move keys unless Menus::typing, the d-pad and the left stick
    down,
    left,
    right,
    confirm,      // Enter, Space unless typing, pad A
    back,         // Escape, pad B, right click; pad Start on the pause screen
    previous_tab, // Q unless typing, Page Up, left shoulder
    next_tab,     // E unless typing, Page Down, Tab, right shoulder
    erase,        // Backspace, Delete, pad X
    text,         // typed or pasted UTF-8
    pointer_moved,
    pointer_pressed, // the left button
    pointer_released,
    scroll,  // `y` notches; above 0 is away from the player
    captured // while Menus::capturing, every press comes as this and nothing else
};

struct MenuInput {
    MenuInputKind kind = MenuInputKind::confirm;
    float x = 0; // the pointer, in 1280x720 logical units
    float y = 0;
    std::string text;
    Input input;
};

enum class RequestKind : std::uint8_t {
    quit,
    play,             // the title's first button: the campaign of world 0, or its first fight
    start_fight,      // `world`, `index` of the encounter
    resume,           // the menus have closed
    retry,            // from the start
    retry_from_here,  // from `tick`
    next,             // after a victory
    leave_fight,      // end it or hang up, then open the title, the camp or the rewards
    pick_fight,       // a host wants another: call go_to_fight
    keep_replay,      // of this fight
    list_replays,     // the replays screen is opening: fill in MenuData::replays
    watch_replay,     // `index`
    toggle_kept,      // the replay at `index`
    settings_changed, // apply and store them
    host,             // `world`, `index`, with MenuData::net's host_port and host_code
    join,             // with MenuData::net's address and code
    join_again,       // the host that was lost
    cancel_join,
    open_campaign,    // `world`: fill in the campaign and open camp or save_problem
    restart_campaign, // the open one, from nothing
    use_backup_save,
    choose_encounter, // prepare for the unlocked one at `index`: refill the campaign
    choose_gear,      // toggle option `index` of `shelf`: refill the campaign
    march,            // fight the campaign's `next`
    sound_move,       // menu sounds
    sound_confirm,
    sound_back,
    sound_refuse
};

struct Request {
    RequestKind kind = RequestKind::quit;
    std::size_t world = 0;
    std::size_t index = 0;
    GearKind shelf = GearKind::weapon;
    sim::Ticks tick;
};

struct MenuState;

// After a request that starts or resumes a fight, the application calls close().
class Menus {
public:
    // Both must outlive the menus, which edit the settings and MenuData::net.
    Menus(Settings& settings, MenuData& data);
    ~Menus();
    Menus(const Menus&) = delete;
    Menus& operator=(const Menus&) = delete;

    // Replaces what is open; going back from a campaign screen or a message leads to the title.
    void open(Screen screen);
    void close();
    // Over what is open: the worlds, and then this one's fights with the focus on `encounter`.
    void go_to_fight(std::size_t world, std::size_t encounter);
    void go_to_replays();
    // Over a host's pause or results. False, with nothing asked, if no friend would be cut off.
    bool asks_before_quitting();
    void select_world(std::size_t world);               // the card that the worlds screen opens on
    [[nodiscard]] std::optional<Screen> screen() const; // none when closed
    [[nodiscard]] bool began_at(Screen screen) const;   // it is open, or lies under what is
    [[nodiscard]] bool typing() const;                  // a text field has the focus
    [[nodiscard]] bool capturing() const;               // waiting for the key or button to bind
    [[nodiscard]] std::string focused_label() const;
    [[nodiscard]] std::optional<render::Rect> field_box() const; // of the field with the focus
    void set_composing(std::string text); // what an input method is making up for that field

    std::vector<Request> handle(const MenuInput& input, Device device);
    void draw(render::Canvas& canvas, Device device, double seconds,
              Transcript* transcript = nullptr);

private:
    std::unique_ptr<MenuState> state_;
};

} // namespace riposte::ui
