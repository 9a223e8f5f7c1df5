// The inspector in scripts that Dear ImGui's own font lacks.
#include "game/content/load.h"
#include "tests/ui/inspector/workshop.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace riposte::ui {
namespace {

game::SharedPack pack_with_foe(std::string_view name) {
    return game::compile_pack_text(fmt::format(R"(id: den
entities: [{{ id: hero, name: Ysolde }}, {{ id: foe, name: {} }}]
encounters: [{{ id: duel, party: [hero], enemies: [foe] }}]
)",
                                               name));
}

std::vector<render::Rgba> picture_of(Workshop& shop) {
    shop.frames(2);
    return shop.canvas.capture().pixels;
}

TEST(InspectorScripts, NamesThatDifferLookDifferent) {
    const auto picture = [](std::string_view name) {
        Workshop shop(pack_with_foe(name), "duel");
        std::vector<render::Rgba> pixels = picture_of(shop);
        // Below the top bar, which shows the hash.
        pixels.erase(pixels.begin(), pixels.begin() + 1280L * 60);
        return pixels;
    };
    const std::vector<render::Rgba> wolf = picture("狼");
    EXPECT_TRUE(wolf == picture("狼"));
    EXPECT_FALSE(wolf == picture("熊"));
}

TEST(InspectorScripts, AFilterShowsWhatIsTypedAndIgnoresCase) {
    Workshop shop(pack_with_foe("Волк狼"), "duel");
    shop.type("fighter filter", "волк狼");
    EXPECT_TRUE(shop.shows("волк狼"));
    EXPECT_TRUE(shop.shows("\nВолк狼\n")) << shop.inspector.transcript();
}

} // namespace
} // namespace riposte::ui
