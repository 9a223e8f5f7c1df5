// A set of menus to look at, and a player's hands to press them with.
#pragma once

#include "tests/ui/sample_fight.h"
#include "ui/menus/menus.h"

namespace riposte::ui::test {

struct SampleMenus {
    explicit SampleMenus(Names names = Names::usual);

    SampleFight fight;
    Settings& settings = fight.settings;
    MenuData data;
    Menus menus{settings, data};
    Device device = Device::keyboard;
    std::vector<Request> requests; // all but the sounds

    void send(const MenuInput& input);
    void press(MenuInputKind kind, int times = 1);
    // Finds it with the four directions alone. False when they do not lead there.
    bool walk_to(std::string_view label);
    void choose(std::string_view label);                 // walks there and confirms
    void click(std::string_view words);                  // wherever they are drawn
    void lose();                                         // ends the fight with the hero down
    [[nodiscard]] bool asked(const Request& like) const; // for one of its kind
    template <class Kind> [[nodiscard]] const Kind& last() const {
        return std::get<Kind>(requests.back());
    }
    testing::AssertionResult shows(std::string_view words);
};

Transcript words_of(SampleMenus& sample, render::Canvas& canvas = test_canvas());

} // namespace riposte::ui::test
