// A pack's campaign: camp, gear, the march out, and the rewards and the save after each fight.
#pragma once

#include "game/app/flow/mode.h"
#include "game/app/modes/campaign/campaign_cards.h"

namespace riposte::game {

class CampaignMode : public Mode {
public:
    // Opens the camp, or the screen that says what is wrong with the save.
    CampaignMode(Services& services, const SharedPack& pack);

    bool handle(const ui::Request& request) override;
    void update() override;
    [[nodiscard]] render::MenuMusic menu_music() const override { return render::MenuMusic::camp; }

private:
    void leave() override;
    void settle() override;
    [[nodiscard]] bool has_next() const override { return open_.has_rewards; }
    void go_on() override { leave(); }
    sim::Setup setup_in(const SharedPack& pack, sim::EncounterId encounter) override;

    void open_camp();
    void reopen_camp(const SharedPack& pack);
    void start_again();
    void offer_next_chapter();
    void choose_chapter(std::size_t chapter);
    void choose_gear(ui::GearKind shelf, std::size_t option);
    void choose_difficulty(std::size_t row);
    void spend_level(std::size_t option);
    void march();
    void save();

    OpenCampaign open_;
    PackWatcher watcher_; // for between fights: a session has its own
};

} // namespace riposte::game
