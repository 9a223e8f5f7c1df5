// The forms for hosting and joining.
#pragma once

#include "game/app/flow/services.h"
#include "game/net/udp.h"

namespace riposte::game {

// game/net words its messages for a terminal; this is for a screen.
std::string as_sentence(std::string message);
// What goes wrong shows on the form, where it can be put right.
void try_form(ui::NetForm& form, const std::function<void()>& action);

// Throws BadInput for a port that there cannot be.
HostOptions hosting_asked_for(const ui::NetForm& form, const ui::Settings& settings);
Listening listen_as_asked(const HostOptions& options); // throws BadInput if it cannot

} // namespace riposte::game
