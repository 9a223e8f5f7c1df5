// Every screen outside the fight. It takes device-free input and returns requests; it never starts
// a fight or touches a file itself.
#pragma once

#include "ui/kit/transcript.h"
#include "ui/menus/screens.h"
#include "ui/settings.h"

#include <memory>
#include <string>
#include <vector>

namespace riposte::render {
class Canvas;
}

namespace riposte::ui {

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

struct MenuState;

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
    void go_to(Screen screen); // over what is open
    // Over a host's pause or results. False, with nothing asked, if no friend would be cut off.
    bool asks_before_quitting();
    void select_world(std::size_t world);               // the card that the worlds screen opens on
    [[nodiscard]] std::optional<Screen> screen() const; // none when closed
    [[nodiscard]] bool began_at(Screen screen) const;   // it is open, or lies under what is
    [[nodiscard]] bool has_scenery() const; // of its own, which hides all that is under it
    [[nodiscard]] bool typing() const;      // a text field has the focus
    [[nodiscard]] bool capturing() const;   // waiting for the key or button to bind
    [[nodiscard]] std::string focused_label() const;
    [[nodiscard]] std::optional<render::Rect> field_box() const; // of the field with the focus
    [[nodiscard]] render::Rect notice_room() const; // where the open page has room for them
    void set_composing(std::string text); // what an input method is making up for that field

    std::vector<Request> handle(const MenuInput& input, Device device);
    void draw(render::Canvas& canvas, Device device, double seconds,
              Transcript* transcript = nullptr);

private:
    std::unique_ptr<MenuState> state_;
};

} // namespace riposte::ui
