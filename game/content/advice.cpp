#include "game/content/advice.h"
namespace riposte::game {
std::vector<Diagnostic> advice_on(const Pack& pack) {
    if (pack.rules.encounters.empty()) {
        return {{Severity::warning, {}, "encounters", "this pack has no encounters to play"}};
    }
    return {};
}
} // namespace riposte::game
