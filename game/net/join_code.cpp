#include "game/net/join_code.h"

#include "game/support/error.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace riposte::game {
namespace {

constexpr std::size_t max_code_bytes = 64;
constexpr int free_guesses = 3;
constexpr double max_wait_seconds = 60;
constexpr std::size_t max_guessers = 4096;

} // namespace

std::string new_join_code() {
    constexpr std::string_view letters = "ACDEFGHJKMNPQRTUVWXY34679";
    std::random_device entropy;
    std::string code(6, ' ');
    for (char& letter : code) {
        letter = letters[entropy() % letters.size()];
    }
    return code;
}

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

double GuessLimiter::seconds_to_wait(std::uint32_t machine, double now_seconds) const {
    const auto found = guessers_.find(machine);
    return found == guessers_.end() ? 0 : std::max(0.0, found->second.free_at - now_seconds);
}

void GuessLimiter::note_wrong_guess(std::uint32_t machine, double now_seconds) {
    if (guessers_.size() >= max_guessers && !guessers_.contains(machine)) {
        guessers_.erase(
            std::min_element(guessers_.begin(), guessers_.end(), [](const auto& a, const auto& b) {
                return a.second.free_at < b.second.free_at;
            }));
    }
    Guesser& guesser = guessers_[machine];
    const int over = ++guesser.wrong - free_guesses;
    guesser.free_at = now_seconds + (over > 0 ? std::min(std::exp2(over), max_wait_seconds) : 0);
}

} // namespace riposte::game
