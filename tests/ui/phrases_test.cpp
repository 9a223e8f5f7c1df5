#include "ui/kit/phrases.h"

#include <algorithm>
#include <gtest/gtest.h>

namespace riposte::ui {
namespace {

TEST(Phrases, TheButtonsThatAHintMayNameAreJustThoseThatAreShown) {
    const Prompts prompts;
    std::vector<std::string> names(sim::hint_shorthands.begin(), sim::hint_shorthands.end());
    for (const Control control : sim::values_of<Control>) {
        names.emplace_back(sim::name_of(control));
    }
    for (const std::string& name : names) {
        for (const Span& span : with_prompts('{' + name + '}', prompts)) {
            EXPECT_EQ(span.text.find('{'), std::string::npos) << name;
        }
    }
}

TEST(Phrases, ATermThatIsAStatHasThePacksNameForIt) {
    const sim::Stage stage{.stat_names = {"brawn", "cunning", "sea_legs"}};
    sim::Terms terms;
    for (const char* name : {"attack", "precision_advantage", "resolve", "exposed"}) {
        terms.push_back({name, 1});
    }
    std::string words = terms_phrase(stage, terms).at(0).text;
    std::erase_if(words, [](char letter) { return letter < 'a' || letter > 'z'; });
    EXPECT_EQ(words, "brawncunningadvantagesealegsexposed");
}

TEST(AHint, SaysHowToDropAStanceOnlyWhereThatTakesAPress) {
    Prompts prompts = prompts_for(default_bindings(), Device::keyboard);
    const auto said = [&prompts](std::string_view hint) {
        std::string words;
        for (const Span& span : hint_phrase(hint, prompts)) {
            words += span.text;
        }
        return words;
    };
    EXPECT_EQ(said("Press {brace}."), "Press Shift.");
    prompts.stances_toggle = true;
    EXPECT_EQ(said("Press {brace}."), "Press Shift. A brace stays up until you press Shift again.");
    EXPECT_EQ(said("Press {attack}."), "Press J.");
}

} // namespace
} // namespace riposte::ui
