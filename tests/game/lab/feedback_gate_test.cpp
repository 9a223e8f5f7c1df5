// What counts as reaching a sense.
#include "game/lab/gates/verify.h"
#include "support/files.h"
#include "tests/game/lab/duel_pack.h"
#include "tests/game/lab/support.h"
#include "tests/scratch.h"

namespace riposte::game {
namespace {

TEST(FeedbackGate, ASoundThatCannotBeHeardOrASightOfNoSizeIsNoSense) {
    const ScratchFolder folder;
    write_atomically(folder / "pack.yaml",
                     yaml_of({"feedback:\n"
                              "  hit: {shake_pixels: 0, rumble_percent: 0}\n"
                              "  phase: {shake_pixels: 0, rumble_percent: 0}\n"
                              "  intercept: {shake_pixels: 0, rumble_percent: 0}\n"
                              "  counter: {shake_pixels: 0, rumble_percent: 0}\n"
                              "  player_hurt: {flash_percent: 0, sparks: 0, sound: ''}"}));
    make_folders(folder / "sounds");
    write_atomically(folder / "sounds/own.yaml",
                     "sounds:\n"
                     "  hit: {level: 0, layers: [{wave: noise}]}\n"
                     "  miss: {layers: [{gain: 0}]}\n"
                     "  heal: {level: 0.001, layers: [{wave: sine}]}\n"
                     "  phase: {layers: [{at: 3}]}\n"
                     "  intercept: {layers: [{pitch: 8, attack: 0.1}]}\n"
                     "  counter: {level: 0.05, layers: [{wave: sine}]}\n");
    const ProcessResult result = run_riposte({"verify", folder / "", "--gate", "feedback"});
    EXPECT_EQ(result.exit_code, 1) << result.errors;
    for (const std::string row : {"hit", "miss", "heal", "phase", "intercept"}) {
        EXPECT_TRUE(mentions(result.output, "feedback: " + row + " reached only sight"));
    }
    EXPECT_TRUE(mentions(result.output, "player_hurt reached only touch"));
    EXPECT_FALSE(mentions(result.output, "counter reached"));
}

} // namespace
} // namespace riposte::game
