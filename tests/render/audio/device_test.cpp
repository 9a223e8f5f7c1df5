#include "render/audio/audio.h"
#include "tests/scratch.h"
#include "tests/support/eventually.h"
#include "tests/support/full_disk.h"

#include <SDL.h>
#include <algorithm>
#include <fstream>
#include <gtest/gtest.h>
#include <iterator>

namespace riposte::render {
namespace {

// SDL's disk driver reports a failed write as it would an unplugged headset.
TEST(AudioDevice, OneThatIsLostGivesANoticeAndTheMusicComesBackOnTheNext) {
    const ScratchFolder scratch;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    const std::string speakers = scratch / "speakers.raw";
    SDL_setenv("SDL_DISKAUDIOFILE", speakers.c_str(), 1);
    std::optional<FullDisk> unplugged(0); // SDL takes a failed write for a lost device
    SDL_setenv("SDL_DISKAUDIODELAY", "10", 1);
    Audio audio("assets", AudioOutput::device);
    audio.play_menu_music(MenuMusic::title);
    const auto says = [&audio](std::string_view start) {
        return eventually([&] {
            const std::vector<std::string> notices = audio.poll_notices();
            return !notices.empty() && notices.front().starts_with(start);
        });
    };
    ASSERT_TRUE(says("The audio device is gone"));
    EXPECT_TRUE(audio.is_muted());

    unplugged.reset();
    ASSERT_TRUE(says("Sound is back"));
    EXPECT_FALSE(audio.is_muted());
    EXPECT_TRUE(eventually([&] {
        std::ifstream played(speakers, std::ios::binary);
        return std::any_of(std::istreambuf_iterator<char>(played), {},
                           [](char byte) { return (byte & 0x7f) != 0; });
    }));
}

} // namespace
} // namespace riposte::render
