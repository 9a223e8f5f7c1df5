#include "support/platform.h"

#include <csignal>
#include <gtest/gtest.h>
#include <stdexcept>
#include <sys/mman.h>

namespace riposte {
namespace {

constexpr Allowance small_allowance{.processor_seconds = 1, .bytes = 64 << 20};

TEST(Confined, ReturnsAResultOfAnyLength) {
    const std::string large(3 << 20, 'x');
    EXPECT_EQ(run_confined(small_allowance, [&] { return std::string{large}; }), large);
    EXPECT_EQ(run_confined(small_allowance, [] { return ""; }), "");
}

TEST(Confined, WorkThatThrowsDiesOrNeverEndsGivesNothing) {
    EXPECT_FALSE(
        run_confined(small_allowance, []() -> std::string { throw std::runtime_error{""}; }));
    EXPECT_FALSE(run_confined(small_allowance, [] { return std::to_string(std::raise(SIGKILL)); }));
    EXPECT_FALSE(run_confined(small_allowance, [] {
        for (volatile bool forever = true; forever;) {
        }
        return "";
    }));
}

TEST(Confined, MemoryBeyondTheAllowanceIsRefused) {
    const auto asking_for = [](std::size_t bytes) {
        return run_confined(small_allowance, [bytes] {
            const void* memory =
                mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
            return memory == MAP_FAILED ? "refused" : "given";
        });
    };
    EXPECT_EQ(asking_for(32 << 20), "given");
    EXPECT_EQ(asking_for(128 << 20), "refused");
}

} // namespace
} // namespace riposte
