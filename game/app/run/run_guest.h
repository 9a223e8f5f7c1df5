// A guest's side of a run: it shows what the host posts, and sends back the player's choices.
#pragma once

#include "game/app/run/run_screens.h"
#include "game/net/client.h"

namespace riposte::game {

class RunGuest {
public:
    // The client has had its first fight, whose pack serves for the whole run.
    RunGuest(Services& services, Mode& mode, Client& client, const JoinOptions& options);

    bool handle(const ui::Request& request);
    void update();
    void note_new_fight(); // it is shown once the run says that it is being fought
    // The run is over, and its end is on show.
    bool stays_at_the_end();

private:
    void read_posting();
    void show_the_run();
    void leave_fight();

    Services& services_;
    Mode& mode_;
    Client& client_;
    SharedPack pack_;
    std::optional<BotKind> bot_;
    std::optional<gauntlet::Save> save_;
    RunScreens screens_;
    std::optional<gauntlet::Run> run_;
    bool enlists_ = false; // the screen to join from has been opened
    bool has_unseen_fight_ = false;
    std::optional<double> fight_ends_at_; // for the last blow to sink in
};

} // namespace riposte::game
