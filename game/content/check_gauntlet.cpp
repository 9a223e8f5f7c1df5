// A gauntlet's defaults, and its mistakes that no one key shows.
#include "game/content/compile.h"
#include "game/content/gauntlet.h"
#include "support/lists.h"
#include "support/spelling.h"

namespace riposte::game::content {
namespace {

using gauntlet::Deal;
using gauntlet::Design;
using gauntlet::Gift;
using gauntlet::Needs;

template <class Row, class Visit>
void for_each_part(std::vector<Row>& rows, std::string_view list, const Visit& visit) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        visit(rows[row], path_to(list, row));
    }
}

void fill_in(std::string& text, const std::string& usual) {
    if (text.empty()) {
        text = usual;
    }
}

struct GauntletCheck {
    const Draft& draft;
    Design& design;
    Report& report;

    // Spells the id as its row does.
    template <class Row>
    void resolve(std::string& id, const std::vector<Row>& rows, std::string_view list,
                 const std::string& path) const {
        const std::vector<std::string> known = mapped(rows, &Row::id);
        if (const std::optional<std::size_t> row = position_of_id(known, id)) {
            id = known[*row];
        } else if (!id.empty() && !report.unreadable(path_to("gauntlet", list))) {
            report.fault(path, "{} is not one of the gauntlet's {}; {}", in_quotes(id), list,
                         suggestion(id, known));
        }
    }

    template <class Row>
    void resolve(std::vector<std::string>& ids, const std::vector<Row>& rows, std::string_view list,
                 const std::string& path) const {
        for_each_part(ids, path, [&](std::string& id, const std::string& here) {
            resolve(id, rows, list, here);
        });
    }

    template <class Row, class Name>
    void no_repeats(const std::vector<Row>& rows, const std::string& list, Name name) const {
        std::vector<std::string> seen;
        for (const auto& [row, path] : with_paths(rows, list)) {
            const std::string id = std::invoke(name, row);
            if (!id.empty() && contains(seen, folded_id(id))) {
                report.fault(path, "{} is in this list already", in_quotes(id));
            }
            seen.push_back(folded_id(id));
        }
    }

    [[nodiscard]] std::string status_name(sim::StatusId id) const {
        return id ? draft.statuses[id.index()].id : std::string();
    }

    void needs(Needs& needs, const std::string& owner) const {
        resolve(needs.worlds, design.worlds, "worlds", owner + ".needs.worlds");
        resolve(needs.heroes, design.heroes, "heroes", owner + ".needs.heroes");
        if (needs.opinion_at_least > needs.opinion_at_most) {
            report.fault(owner + ".needs.opinion_at_most", "this is below opinion_at_least");
        }
    }

    template <class Row>
    void listed(sim::StatusId status, const std::vector<Row>& rows, std::string_view list,
                const std::string& path) const {
        if (status && !contains(rows, status, &Row::status) &&
            !report.unreadable(path_to("gauntlet", list))) {
            report.fault(path, "{} is not one of the gauntlet's {}", in_quotes(status_name(status)),
                         list);
        }
    }

    void gift(Gift& gift, const std::string& path) const {
        resolve(gift.patron, design.patrons, "patrons", path + ".patron");
        listed(gift.relic, design.relics, "relics", path + ".relic");
    }

    void deals(std::vector<Deal>& deals, const std::string& list) const {
        for_each_part(deals, list, [&](Deal& deal, const std::string& path) {
            fill_in(deal.id, deal.name);
            needs(deal.needs, path);
            gift(deal.gives, path + ".gives");
            gift(deal.failure, path + ".failure");
        });
        no_repeats(deals, list, &Deal::id);
    }

    void hero(gauntlet::Hero& hero, const std::string& path) const {
        if (!hero.entity) {
            return;
        }
        const EntityDraft& entity = draft.entities[hero.entity.index()];
        fill_in(hero.name, entity.look.name);
        fill_in(hero.description, entity.look.description);
        if (!hero.cards.empty() && !report.given("entities." + entity.id + ".deck")) {
            report.fault(path + ".cards", "{} has no deck to add them to", in_quotes(entity.id));
        }
    }

    void world(gauntlet::World& world, const std::string& path) const {
        name_from_id(world.name, world.id);
        fill_in(world.map, world.id);
        if (!world.foes.empty() && !contains(world.foes, 1, &gauntlet::Foe::from_act)) {
            report.fault(path + ".foes",
                         "any world can be the first, so one foe needs from_act: 1");
        }
        for (const auto& [foe, here] : with_paths(world.foes, path + ".foes")) {
            if (foe.entity && draft.entities[foe.entity.index()].immortal) {
                report.fault(here, "this foe is immortal, so its fights could not be won");
            }
        }
        for (const sim::EncounterId boss : world.bosses) {
            if (boss && draft.encounters[boss.index()].rooms.empty()) {
                report.fault(path + ".bosses", "give the encounter {} a room",
                             in_quotes(draft.encounters[boss.index()].id));
            }
        }
    }

    void event(gauntlet::Event& event, const std::string& path) const {
        name_from_id(event.name, event.id);
        needs(event.needs, path);
        deals(event.choices, path + ".choices");
        bool open = event.choices.empty();
        for (const auto& [choice, here] : with_paths(event.choices, path + ".choices")) {
            open = open || (choice.price == 0 && !report.given(here + ".needs"));
        }
        if (!open) {
            report.fault(path + ".choices", "one choice must be free and need nothing");
        }
    }

    void feat(gauntlet::Feat& feat, const std::string& path) const {
        name_from_id(feat.name, feat.id);
        resolve(feat.hero, design.heroes, "heroes", path + ".hero");
        resolve(feat.heroes, design.heroes, "heroes", path + ".heroes");
        for (const sim::StatusId boon : feat.boons) {
            listed(boon, design.boons, "boons", path + ".boons");
        }
        for (const sim::StatusId relic : feat.relics) {
            listed(relic, design.relics, "relics", path + ".relics");
        }
        if (feat.heat > static_cast<int>(design.heat.size())) {
            report.fault(path + ".heat", "this gauntlet has only {} ranks of heat",
                         design.heat.size());
        }
    }

    void builds() const {
        for (gauntlet::Patron& patron : design.patrons) {
            name_from_id(patron.name, patron.id);
            fill_in(patron.portrait, patron.id);
            fill_in(patron.icon, "sigil_" + patron.id);
        }
        for_each_part(design.boons, "gauntlet.boons", [&](auto& boon, const std::string& path) {
            resolve(boon.patrons, design.patrons, "patrons", path + ".patrons");
            no_repeats(boon.patrons, path + ".patrons", std::identity{});
            needs(boon.needs, path);
        });
        for_each_part(design.relics, "gauntlet.relics", [&](auto& relic, const std::string& path) {
            needs(relic.needs, path);
            if (relic.status && contains(design.boons, relic.status, &gauntlet::Boon::status)) {
                report.fault(path, "{} is a boon already", in_quotes(status_name(relic.status)));
            }
        });
        const auto by_status = [&](const auto& row) { return status_name(row.status); };
        no_repeats(design.boons, "gauntlet.boons", by_status);
        no_repeats(design.relics, "gauntlet.relics", by_status);
    }

    void ids() const {
        no_repeats(design.heroes, "gauntlet.heroes", &gauntlet::Hero::id);
        no_repeats(design.worlds, "gauntlet.worlds", &gauntlet::World::id);
        no_repeats(design.patrons, "gauntlet.patrons", &gauntlet::Patron::id);
        no_repeats(design.events, "gauntlet.events", &gauntlet::Event::id);
        no_repeats(design.heat, "gauntlet.heat", &gauntlet::Heat::id);
        no_repeats(design.feats, "gauntlet.feats", &gauntlet::Feat::id);
    }

    void pay() const {
        for (const auto& [pay, path] : {std::pair{&design.start, "gauntlet.start"},
                                        {&design.fight_pays, "gauntlet.fight_pays"},
                                        {&design.elite_pays, "gauntlet.elite_pays"},
                                        {&design.boss_pays, "gauntlet.boss_pays"}}) {
            gift(*pay, path);
            if (pay->fight) {
                report.fault(path_to(path, "fight"), "only a choice can lead to a fight");
            }
        }
    }

    void someone_can_be_played() const {
        const auto is_locked = [&](const gauntlet::Hero& hero) {
            return std::ranges::any_of(design.feats, [&](const gauntlet::Feat& feat) {
                return contains(feat.heroes, hero.id);
            });
        };
        if (!design.heroes.empty() && std::ranges::all_of(design.heroes, is_locked)) {
            report.fault("gauntlet.feats", "these lock every hero, so no run can begin");
        }
    }
};

} // namespace

void check_gauntlet(Draft& draft, Report& report) {
    if (!draft.gauntlet) {
        return;
    }
    Design& design = *draft.gauntlet;
    if (design.rests.empty()) {
        design.rests = {{.name = "Sleep", .gives = {.health_percent = 30}},
                        {.name = "Improve a boon", .gives = {.improve_boon = true}},
                        {.name = "Upgrade a card", .gives = {.upgrade_card = true}}};
    }
    const GauntletCheck check{draft, design, report};
    const auto needs = [&](auto& row, const std::string& path) { check.needs(row.needs, path); };
    check.ids();
    for_each_part(design.heroes, "gauntlet.heroes", std::bind_front(&GauntletCheck::hero, check));
    for_each_part(design.worlds, "gauntlet.worlds", std::bind_front(&GauntletCheck::world, check));
    for_each_part(design.events, "gauntlet.events", std::bind_front(&GauntletCheck::event, check));
    for_each_part(design.feats, "gauntlet.feats", std::bind_front(&GauntletCheck::feat, check));
    for_each_part(design.objectives, "gauntlet.objectives", needs);
    for_each_part(design.opinions, "gauntlet.opinions", needs);
    check.deals(design.shop.wares, "gauntlet.shop.wares");
    check.deals(design.rests, "gauntlet.rests");
    check.builds();
    check.pay();
    check.someone_can_be_played();
}

} // namespace riposte::game::content
