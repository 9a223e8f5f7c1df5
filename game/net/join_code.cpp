#include "game/net/join_code.h"

#include "game/net/crypto.h"
#include "support/error.h"

#include <algorithm>
#include <cmath>

namespace riposte::game {
namespace {

constexpr std::size_t random_code_letters = 6;
constexpr int free_guesses = 3;
constexpr double max_wait_seconds = 60;
constexpr std::size_t max_guessers = 4096;

std::string new_join_code() {
    constexpr std::string_view letters = "ACDEFGHJKMNPQRTUVWXY34679"; // no two look alike
    std::string code(random_code_letters, ' ');
    for (char& letter : code) {
        letter = letters[random_below(letters.size())];
    }
    return code;
}

} // namespace

std::string plain_join_code(std::string_view typed) {
    std::string code;
    for (const char letter : typed) {
        if (std::string_view(" -\t\r\n").find(letter) == std::string_view::npos) {
            code += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
    }
    if (code.size() > max_code_bytes) {
        throw BadInput("a join code has at most " + std::to_string(max_code_bytes) + " letters");
    }
    return code;
}

std::string code_to_host_with(std::string_view typed) {
    std::string code = typed.empty() ? new_join_code() : plain_join_code(typed);
    if (code.empty()) {
        throw BadInput("a join code needs more than spaces and dashes");
    }
    return code;
}

double GuessLimiter::seconds_to_wait(std::uint32_t machine, double now_seconds) const {
    const auto guesser = guessers_.find(machine);
    return guesser == guessers_.end() ? 0 : std::max(0.0, guesser->second.free_at - now_seconds);
}

void GuessLimiter::note_wrong_guess(std::uint32_t machine, double now_seconds) {
    if (guessers_.size() >= max_guessers && !guessers_.contains(machine)) {
        guessers_.erase(std::ranges::min_element(
            guessers_, {}, [](const auto& entry) { return entry.second.free_at; }));
    }
    Guesser& guesser = guessers_[machine];
    const int over = ++guesser.wrong - free_guesses;
    guesser.free_at = now_seconds + (over > 0 ? std::min(std::exp2(over), max_wait_seconds) : 0);
}

} // namespace riposte::game
