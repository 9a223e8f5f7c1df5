// The list of recorded fights, and watching one of them.
#pragma once

#include "game/app/flow/mode.h"

namespace riposte::game {

class ReplaysMode : public Mode {
public:
    explicit ReplaysMode(Services& services);
    bool handle(const ui::Request& request) override;

private:
    void leave() override;
    void list();
    void toggle_kept(std::size_t row);

    std::vector<std::string> paths_; // beside MenuData::replays
};

} // namespace riposte::game
