// Whatever the bytes, the loader gives a pack or an error, and a pack that loads can be played
// and carried. The same bytes also go to the readers of sounds, figures and props.
#include "game/content/load.h"
#include "render/art/art_keys.h"
#include "render/audio/recipe_reader.h"
#include "sim/start.h"
#include "sim/step.h"
#include "support/folders.h"
#include "tests/scratch.h"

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

void read_as_media(const std::string& bytes) {
    static const ScratchFolder folder;
    static const render::Rigs rigs = render::read_rigs(assets_folder() + "/poses.yaml");
    folder.write("any.yaml", bytes);
    render::sound::Recipes recipes;
    yaml::Diagnostics mistakes = read_recipe_folder(folder.path(), recipes);
    render::read_props(folder / "any.yaml", {{"flame", "flame.svg"}}, mistakes);
    if (const auto figure = read_figure(folder / "any.yaml", rigs, mistakes)) {
        posed(*figure, rigs);
    }
}

} // namespace

// After a zero byte, the rest is one override: a path, an equals sign and a value.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input(data, data + size);
    read_as_media(input);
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
    if (result.pack && compile_pack(portable_source(*result.pack))->hash != result.pack->hash) {
        std::abort();
    }
    if (result.pack && !result.pack->rules.encounters.empty()) {
        const sim::Rules& rules = result.pack->rules;
        play_briefly(rules, sim::EncounterId::at(size % rules.encounters.size()));
    }
    return 0;
}
