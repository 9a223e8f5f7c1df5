// The code that lets a friend in, and the slowing of those who guess at it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace riposte::game {

inline constexpr std::size_t max_code_bytes = 64;

// As it is shown: without spaces and dashes. Throws BadInput if it is too long.
std::string plain_join_code(std::string_view typed);

// The same, but an empty one asks for a random one. Throws BadInput for one that nobody could give.
std::string code_to_host_with(std::string_view typed);

// After a few wrong codes a machine must wait, twice as long each time, before it is heard again.
class GuessLimiter {
public:
    [[nodiscard]] double seconds_to_wait(std::uint32_t machine, double now_seconds) const;
    void note_wrong_guess(std::uint32_t machine, double now_seconds);

private:
    struct Guesser {
        int wrong = 0;
        double free_at = 0;
    };
    std::map<std::uint32_t, Guesser> guessers_;
};

} // namespace riposte::game
