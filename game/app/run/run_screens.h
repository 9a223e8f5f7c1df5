// Keeps the menus showing a run, whether this game owns it or is a guest.
#pragma once

#include "game/app/flow/mode.h"
#include "game/gauntlet/save.h"

namespace riposte::game {

class RunScreens {
public:
    RunScreens(Services& services, SharedPack pack);

    void start_over(SharedPack pack); // forgets the last run
    // Call it after every change to the run. It opens nothing.
    void describe(const gauntlet::Run& run, std::size_t player, const gauntlet::Profile& profile,
                  const gauntlet::Ids& feats_earned);
    // Opens the run's screen, over a room of its world.
    void open();
    // Opens it again if the choice has changed, unless the player is in another menu.
    void refresh();

    // What came of an event is on show in place of the offer, until it is dismissed.
    [[nodiscard]] bool tells_outcome() const { return behind_outcome_.has_value(); }
    void dismiss_outcome();

    void mark_players() const; // with their names and colours, for the fight that is about to open
    void copy_seed() const;
    // Gives a newcomer a colour and a hero that nobody in the party has, if there is one.
    void suggest_for_newcomer(const gauntlet::Run& run) const;

private:
    void tell_news(const gauntlet::Run& run, ui::OfferShown before);

    Services& services_;
    SharedPack pack_;
    sim::RoomId room_{0};
    std::string stamp_; // of the offer that is described
    std::string opened_stamp_;
    std::vector<std::string> news_; // as last told
    std::vector<ui::Token> feats_;
    std::optional<ui::OfferShown> behind_outcome_;
};

} // namespace riposte::game
