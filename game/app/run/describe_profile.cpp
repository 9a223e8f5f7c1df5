#include "game/app/run/describe.h"
#include "game/gauntlet/lookup.h"
#include "support/lists.h"
#include "ui/gauntlet/stop_panel.h"
#include "ui/kit/phrases.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

ui::Token hero_token(const Pack& pack, const gauntlet::HeroShown& hero) {
    ui::Token token = token_of(hero, "Hero");
    token.figure = pack.stage.actors[hero.entity.index()];
    token.note = ui::capitalised(hero.plays_as);
    return token;
}

ui::Token record_token(const Pack& pack, const gauntlet::HeroShown& hero) {
    const gauntlet::HeroRecord& record = hero.record;
    ui::Token token = hero_token(pack, hero);
    token.dimmed = !hero.locked_by.empty();
    token.note = token.dimmed ? "Locked" : fmt::format("Won {} of {}", record.wins, record.runs);
    token.description = token.dimmed ? "To unlock: " + hero.locked_by
                                     : fmt::format("Most fights won: {}", record.most_fights);
    if (record.wins > 0) {
        token.description += fmt::format("\nHighest heat: {}\nFastest win: {}", record.best_heat,
                                         ui::clock_text({record.fastest_ticks}));
    }
    return token;
}

std::string unlocks_text(const gauntlet::FeatShown& feat) {
    return feat.unlocks.empty() ? "" : "Unlocks " + joined(feat.unlocks, ", ") + ".";
}

// Its picture is that of the first thing that it unlocks.
ui::Token feat_token(const Pack& pack, const gauntlet::FeatShown& feat) {
    const gauntlet::Design& design = gauntlet::design_of(pack);
    const gauntlet::Feat& written = *gauntlet::find_row(design.feats, feat.id);
    const std::vector<sim::StatusId>& things =
        written.relics.empty() ? written.boons : written.relics;
    ui::Token token = token_of(feat, "Feat");
    token.icon = things.empty() ? "node_boss" : pack.stage.statuses[things.front().index()].icon;
    if (!written.heroes.empty()) {
        const gauntlet::Hero& hero = *gauntlet::find_row(design.heroes, written.heroes.front());
        token.figure = pack.stage.actors[hero.entity.index()];
    }
    token.description += feat.unlocks.empty() ? "" : "\n" + unlocks_text(feat);
    token.note = feat.done ? "Done" : fmt::format("{} of {}", feat.progress, feat.needed);
    token.frame = feat.done ? ui::CardFrame::rare : ui::CardFrame::common;
    token.dimmed = !feat.done;
    return token;
}

ui::Shelf book_shelf(const Pack& pack, const std::string& kind,
                     const std::vector<gauntlet::Page>& pages) {
    ui::Shelf shelf{fmt::format(
        "{}s {}/{}", kind, std::ranges::count(pages, true, &gauntlet::Page::met), pages.size())};
    for (const gauntlet::Page& page : pages) {
        if (!page.met) {
            continue;
        }
        ui::Token& token = shelf.tokens.emplace_back(token_of(page.thing, kind));
        token.note = joined(page.thing.patrons, ", ",
                            [](const auto& patron) { return ui::short_name(patron.name); });
        if (page.entity) {
            token.figure = pack.stage.actors[page.entity.index()];
            token.keywords = mapped(page.calls, call_token);
        }
    }
    shelf.tokens.resize(pages.size(), {.name = "Not yet met",
                                       .description = "Its page fills in when a run brings it.",
                                       .kind = kind,
                                       .dimmed = true});
    return shelf;
}

} // namespace

void describe_profile(ui::GauntletInfo& info, const Pack& pack, const gauntlet::Profile& profile) {
    const std::vector<gauntlet::HeroShown> heroes = gauntlet::heroes_of(pack, profile);
    info.name = pack.stage.pack_name;
    info.heroes = mapped(heroes, [&](const gauntlet::HeroShown& hero) {
        return ui::HeroCard{hero_token(pack, hero), hero.locked_by};
    });
    if (info.form.hero >= heroes.size() || !heroes[info.form.hero].locked_by.empty()) {
        const auto open = std::ranges::find(heroes, "", &gauntlet::HeroShown::locked_by);
        info.form.hero = open == heroes.end() ? 0 : static_cast<std::size_t>(open - heroes.begin());
    }
    info.heat = mapped(gauntlet::design_of(pack).heat, [&](const gauntlet::Heat& heat) {
        return token_of(gauntlet::label_of(pack, heat), "Heat");
    });
    info.heat_open = gauntlet::is_heat_open(profile);
    info.form.heat.resize(info.heat_open ? info.heat.size() : 0);

    const std::string today = gauntlet::today();
    const auto played = profile.dailies.find(today);
    info.daily = fmt::format("The same run for everyone on {}.", today);
    if (played != profile.dailies.end()) {
        info.daily += fmt::format(" Most fights won today: {}.", played->second);
    }

    const gauntlet::Book book = gauntlet::book_of(pack, profile);
    info.records = {
        {"Heroes", mapped(heroes, [&](const auto& hero) { return record_token(pack, hero); })},
        {"Feats", mapped(gauntlet::feats_of(pack, profile),
                         [&](const auto& feat) { return feat_token(pack, feat); })},
        book_shelf(pack, "Foe", book.foes),
        book_shelf(pack, "Boon", book.boons),
        book_shelf(pack, "Relic", book.relics)};
}

std::vector<ui::Token> feat_tokens(const Pack& pack, const gauntlet::Profile& profile,
                                   const gauntlet::Ids& ids) {
    std::vector<ui::Token> tokens;
    for (const gauntlet::FeatShown& feat : gauntlet::feats_of(pack, profile)) {
        if (contains(ids, feat.id)) {
            tokens.push_back(feat_token(pack, feat));
            tokens.back().description =
                feat.unlocks.empty() ? feat.description : unlocks_text(feat);
        }
    }
    return tokens;
}

} // namespace riposte::game
