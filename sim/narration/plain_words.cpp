#include "sim/narration/plain_words.h"

#include <algorithm>

namespace riposte::sim {

std::string spaced(std::string_view name) {
    std::string words(name.substr(name.find('/') + 1)); // without the id of a used pack
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string signed_text(int value) {
    const std::int64_t wide = value;
    return std::string(value < 0 ? "−" : "+").append(std::to_string(value < 0 ? -wide : wide));
}

const Pronouns& pronouns_of(Pronoun pronoun) {
    static constexpr EnumTable<Pronoun, Pronouns> words{
        Pronouns{"it", "it", "its", "itself"}, Pronouns{"he", "him", "his", "himself"},
        Pronouns{"she", "her", "her", "herself"}, Pronouns{"they", "them", "their", "themselves"}};
    return words[pronoun];
}

std::string term_name(const Stage& stage, std::string_view term) {
    const auto& [attack, precision, resolve] = stage.stat_names;
    if (term == "vigor_advantage") {
        return attack + "_advantage";
    }
    if (term == "precision_advantage") {
        return precision + "_advantage";
    }
    return term == "attack"      ? attack
           : term == "precision" ? precision
           : term == "resolve"   ? resolve
                                 : std::string(term);
}

} // namespace riposte::sim
