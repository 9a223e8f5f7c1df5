// A pack's gauntlet, in the game that owns the run: its start, its choices, its fights and its
// save.
#pragma once

#include "game/app/modes/gauntlet/company.h"
#include "game/app/run/run_screens.h"

namespace riposte::game {

class GauntletMode : public Mode {
public:
    // Opens the start screen. A bot, if there is one, fights for the player, who still chooses.
    GauntletMode(Services& services, SharedPack pack, std::optional<BotKind> bot = {});
    ~GauntletMode() override; // saves a fight where it stands
    GauntletMode(const GauntletMode&) = delete;
    GauntletMode& operator=(const GauntletMode&) = delete;

    bool handle(const ui::Request& request) override;
    void update() override;
    [[nodiscard]] render::MenuMusic menu_music() const override { return render::MenuMusic::route; }

private:
    void leave() override;
    void follow_step() override;
    [[nodiscard]] bool shows_results() const override;
    void go_on() override;

    [[nodiscard]] std::unique_ptr<gauntlet::Save> open_save() const;
    void open_start();
    void begin(ui::request::BeginRun asked);
    void resume();
    void play_on(); // with run_
    void choose(std::size_t option);
    void give_up();
    void watch_moment(std::size_t moment);
    void start_hosting();
    void stop_hosting();
    void enlist(std::optional<std::size_t> player);

    void commit(); // saves the run, tells the guests and describes it
    void keep_fight();
    void write_save(const std::function<void()>& write);
    void open_fight();
    void follow_run();
    [[nodiscard]] bool is_fighting() const;

    static constexpr double ready_after_resuming_seconds = 3;

    SharedPack pack_;
    std::optional<BotKind> bot_;
    PackWatcher watcher_;
    std::unique_ptr<gauntlet::Save> save_;
    RunScreens screens_;
    Company company_;
    gauntlet::Run run_;
    ui::RunForm own_form_;       // put by, as friends on the couch use the form too
    bool playing_ = false;       // otherwise it is at the start screen
    bool shows_fight_ = false;   // the session is of the run's present fight
    bool run_was_taken_ = false; // by another game with the same save
    std::string save_failure_;   // as last told
    double kept_at_seconds_ = 0;
    int kept_tick_ = 0;
};

} // namespace riposte::game
