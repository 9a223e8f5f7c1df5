// What the two files of a gauntlet's keys share.
#pragma once

#include "game/content/gauntlet.h"
#include "game/content/keys/declare.h"
#include "support/lists.h"

namespace riposte::game::content {

inline constexpr int most_price = 100'000;
inline constexpr std::size_t most_parts = 200; // of one of a gauntlet's lists

inline Type some(const NameSet& names, std::size_t most = 16, int least = 0) {
    return list(reference(names), most, least);
}

inline Type parts(const Record& keys, std::size_t most = most_parts, int least = 0) {
    return list(record(keys), most, least);
}

inline Type own_ids() {
    return list(new_id(), 64);
}

template <class Row> std::vector<Key> with_terms(std::vector<Key> keys) {
    using gauntlet::Terms;
    const KeysOf<Row> key;
    const Type statuses = with_repeats(some(Table::status, 8));
    append(
        keys,
        {key("hero_statuses", &Terms::hero_statuses, statuses, "Each hero has these"),
         key("foe_statuses", &Terms::foe_statuses, statuses, "Every foe has these"),
         key("elite_statuses", &Terms::elite_statuses, statuses, "An elite has these"),
         key("boss_statuses", &Terms::boss_statuses, statuses, "A boss has these"),
         key("more_foes", &Terms::more_foes, some(Table::entity), "One may join a fight's foes"),
         key("allies", &Terms::allies, some(Table::entity), "One may join the party for a fight"),
         key("turn_up_chance", &Terms::turn_up_chance, percent(), "That one of those does"),
         key("budget_percent", &Terms::budget_percent, percent(10, 500), "Of what buys foes"),
         key("price_percent", &Terms::price_percent, percent(0, 500), "Of prices in shops"),
         key("coins_percent", &Terms::coins_percent, percent(0, 500), "Of coins gained"),
         key("healing_percent", &Terms::healing_percent, percent(0, 500),
             "Of health regained between fights"),
         key("elite_chance", &Terms::elite_chance, percent(),
             "That a fight on the map becomes an elite's"),
         key("affixes", &Terms::affixes, whole(0, 3), "How many more an elite has")});
    return keys;
}

Type gauntlet_gift();
Type gauntlet_needs();
Type gauntlet_deals(int least = 0);
Type gauntlet_events();
Type gauntlet_patrons();
Type gauntlet_boons();
Type gauntlet_relics();
Type gauntlet_shop();

} // namespace riposte::game::content
