// Both ends of a probe: starting one as a child of this program, and being that child.
#pragma once

#include "game/lab/gates/probe.h"

namespace riposte::game {

ProbeLog probe_in_child(const Trial& trial, const Probe& probe);
ProbeLog probe_here(const Trial& trial, const Probe& probe);

} // namespace riposte::game
