// Whatever the bytes, the loader gives a pack or an error, and a pack that loads can be played.
#include "game/content/load.h"
#include "sim/start.h"
#include "sim/step.h"

#include <cstdlib>

namespace {

using namespace riposte;

void play_briefly(const sim::Rules& rules, sim::EncounterId encounter) {
    constexpr std::size_t fighter_ticks = 600;
    sim::World world = sim::start_world(rules, {encounter});
    sim::Choreography choreography;
    sim::Workspace workspace;
    for (std::size_t spent = 0; spent < fighter_ticks; spent += world.fighters.size() + 1) {
        sim::step(rules, world, {}, choreography, workspace);
    }
}

} // namespace

// After a zero byte, the rest is one override: a path, an equals sign and a value.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input(data, data + size);
    game::PackSource source{.files = {{"pack.yaml", input}}};
    const std::size_t cut = input.rfind('\0');
    if (const std::size_t equals = input.find('=', cut); equals != std::string::npos) {
        source.files.front().text.resize(cut);
        source.overrides.push_back(
            {input.substr(cut + 1, equals - cut - 1), input.substr(equals + 1)});
    }
    const game::LoadResult result = game::try_compile_pack(std::move(source));
    if (!result.pack && result.diagnostics.empty()) {
        std::abort();
    }
    if (result.pack && !result.pack->rules.encounters.empty()) {
        const sim::Rules& rules = result.pack->rules;
        play_briefly(rules, sim::EncounterId::at(size % rules.encounters.size()));
    }
    return 0;
}
