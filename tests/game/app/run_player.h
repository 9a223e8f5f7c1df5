// Plays a gauntlet in the real game: the keys work its screens, and a bot fights.
#pragma once

#include "game/gauntlet/save.h"
#include "tests/game/app/rig.h"

namespace riposte::game {

// The tests' gauntlet, in a file of that home. It has one short act, whose foes fall quickly.
SharedPack short_gauntlet(const Home& home);

class RunPlayer : public Rig {
public:
    explicit RunPlayer(int width = 320, int height = 180);

    void open(const SharedPack& pack);
    void begin(const SharedPack& pack, const std::string& seed = "7");
    [[nodiscard]] const ui::GauntletInfo& info() const { return app.menu_data.gauntlet; }
    [[nodiscard]] bool is_at(ui::Screen screen) const { return app.menus.screen() == screen; }
    [[nodiscard]] bool is_offered(ui::Place place) const;
    [[nodiscard]] bool fights() const { return app.session() != nullptr; }
    [[nodiscard]] bool has_ended() const { return is_at(ui::Screen::run) && info().ending; }

    // Takes the first option that it can, or leaves a shop. False if there is nothing to choose.
    bool choose_anything();
    // Chooses and fights until then. False if the run ends first, or stands still.
    bool play_until(const std::function<bool()>& condition);
    bool pick(std::string_view label); // once the screen listens

    ui::Transcript drawn(); // by the menus
    bool shows(std::string_view words);
    void point_at(std::string_view words, bool clicks);

    std::optional<BotKind> bot = BotKind::skilled;

private:
    Bot fighter_;
    SharedPack fighters_pack_;
};

} // namespace riposte::game
