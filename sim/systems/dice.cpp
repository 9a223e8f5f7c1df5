#include "sim/systems/dice.h"

#include "sim/math/random.h"

#include <algorithm>

namespace riposte::sim {

Roll roll(Context& c, RollKind kind, Fighter& roller, const Fighter* other, int chance, BlowId blow,
          BlowId key) {
    chance = std::clamp(chance, 0, 100);
    Roll result;
    int rolled = 0;
    if (c.world.progress.metered) {
        std::uint8_t& meter = roller.meters[index_of(kind)];
        rolled = meter + chance;
        result.passed = rolled >= 100;
        meter = static_cast<std::uint8_t>(rolled % 100);
    } else {
        const DrawKey die{static_cast<std::uint8_t>(kind), roller.id,
                          other != nullptr ? other->id : FighterId{}, blow ? blow : key, c.now};
        rolled = draw(c.world.progress.seed, die, 1, 100);
        result = {rolled <= chance, std::max(0, rolled - chance)};
    }
    emit(c, cue::Rolled{kind, chance, result.passed}, &roller, other, blow);
    if (c.record != nullptr) {
        c.record->rolls.push_back({kind, roller.id, chance, rolled, result.passed});
    }
    return result;
}

} // namespace riposte::sim
