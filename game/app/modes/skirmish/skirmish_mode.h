// A fight picked under Worlds. Leaving goes back to it in that list.
#pragma once

#include "game/app/flow/library.h"
#include "game/app/flow/mode.h"

namespace riposte::game {

class SkirmishMode : public Mode {
public:
    SkirmishMode(Services& services, const FightPlan& plan) : Mode(services) { start_fight(plan); }

private:
    void leave() override {
        const FightPlan left = session()->plan;
        Mode::leave();
        go_to_listing(services_, left);
    }
};

} // namespace riposte::game
