// The numbers of a pack that can be tuned live, under the key paths that a pack writes.
#pragma once

#include "sim/rules/rules.h"
#include "sim/stage.h"
#include "sim/state/fighter.h"

namespace riposte::ui::inspector {

struct Tunable {
    std::string key; // below its subject, such as stats.vigor
    double value = 0;
    double step = 1;
    std::string_view meaning;
};

std::string number_text(double value); // as a pack writes it
// Paths such as entities.ogre, biases.feral and rules. The fighter's own, if there is one, come
// first.
std::vector<std::string> tunable_subjects(const sim::Rules& rules, const sim::Fighter* fighter);
std::vector<Tunable> tunables_of(const sim::Rules& rules, const sim::Stage& stage,
                                 std::string_view subject);

} // namespace riposte::ui::inspector
