// The runs that the view and feedback gates compare. Each is `verify --probe` in a child process.
#pragma once

#include "game/lab/gates/probe.h"

namespace riposte::game {

ProbeLog probe_in_child(const Trial& trial, const Probe& probe); // a Prober
ProbeLog probe_here(const Trial& trial, const Probe& probe);     // what that child does

} // namespace riposte::game
