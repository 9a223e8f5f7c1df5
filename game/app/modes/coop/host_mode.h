// Hosting: friends come along from one fight to the next, of any world.
#pragma once

#include "game/app/flow/mode.h"

namespace riposte::game {

class HostMode : public Mode {
public:
    // Throws BadInput if it cannot listen there.
    HostMode(Services& services, const FightPlan& plan, const HostOptions& options);
    // As the host form asks. The fight opens paused, on the address and the code.
    HostMode(Services& services, const FightPlan& plan);

    bool handle(const ui::Request& request) override;
};

} // namespace riposte::game
