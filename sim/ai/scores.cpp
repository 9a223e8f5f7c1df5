#include "sim/ai/scores.h"

#include "sim/rules/formulas.h"
#include "sim/systems/threat.h"

#include <algorithm>

namespace riposte::sim {
namespace {

using enum Dimension;

[[gnu::noinline]] void list_contribution(std::vector<Contribution>& parts, std::string_view name,
                                         Dimension dimension, int value, BiasId from) {
    parts.push_back({std::string(name), dimension, value, from});
}

struct Scorer {
    const Context& c;
    const Tuning& tuning;
    const Fighter& self;
    const Situation& seen;
    const Fighter* about;
    std::vector<Contribution>* parts;
    int total = 0;

    void add(std::string_view name, Dimension dimension, int value, BiasId from = {}) {
        total += value;
        if (parts != nullptr && (value != 0 || parts->empty())) {
            list_contribution(*parts, name, dimension, value, from);
        }
    }
    void add_if(bool holds, std::string_view name, Dimension dimension, int value) {
        if (holds) {
            add(name, dimension, value);
        }
    }
    [[nodiscard]] bool foe_is(State which) const {
        return about != nullptr && about->side != self.side && sees_state(c, self, *about, which);
    }
    [[nodiscard]] int when_hurt(int at_no_health) const {
        return at_no_health * (self.max_hp - self.hp) / self.max_hp;
    }
    // Zero at the ordinary value and below.
    [[nodiscard]] int stat_bonus(int stat, int ordinary, int per_point) const {
        return std::clamp(per_point * (stat - ordinary), 0, tuning.ai_stat_max);
    }
};

// What makes any blow at this foe more or less inviting.
void weigh_opening(Scorer& s) {
    const Tuning& t = s.tuning;
    s.add_if(s.foe_is(State::exposed), "target_exposed", target, t.ai_attack_exposed);
    s.add_if(s.foe_is(State::guarded), "target_guarded", target, t.ai_attack_guarded);
    s.add_if(s.foe_is(State::off_balance), "target_off_balance", target, t.ai_attack_off_balance);
    if (s.about == nullptr) {
        return;
    }
    const bool covered = s.about->engagement.has(Engagement::covered);
    s.add_if(sees_stance(s.c, s.self, *s.about, Activity::brace), "target_braced", target,
             t.ai_attack_braced);
    s.add_if(covered, "target_protected", allies, t.ai_attack_cover);
    s.add_if(!covered && s.about->terrain.has(Terrain::obscured), "target_obscured", terrain,
             t.ai_attack_cover / 2);
    s.add("threat", threat, std::min(t.ai_attack_threat, threat_of(s.self, s.about->id) / 2));
}

int force_over_finesse(const Scorer& s) {
    const int lead = s.self.stats.attack - s.self.stats.precision;
    return std::clamp(s.tuning.ai_attack_per_force * lead, 0, s.tuning.ai_stat_max);
}

void score_attack(Scorer& s) {
    const Tuning& t = s.tuning;
    const Stats own = s.self.stats;
    s.add("base", bias, t.ai_attack);
    weigh_opening(s);
    s.add_if(s.self.traits.has(Trait::gathered), "gathered", state, t.ai_attack_gathered);
    s.add("morale", morale, t.ai_attack_morale * (s.self.morale - 50) / 50);
    s.add("hurt", health, s.when_hurt(t.ai_attack_hurt));
    s.add("vigor_advantage", stats,
          s.stat_bonus(own.attack, ordinary_stats.attack, t.ai_advantage_per_point));
    s.add("force_over_finesse", stats, force_over_finesse(s));
}

void score_guard(Scorer& s) {
    const Tuning& t = s.tuning;
    const Fighter* tell = s.seen.tell;
    s.add("base", bias, t.ai_guard);
    s.add_if(tell != nullptr && tell->doing.answer == Answer::guard, "tell_aimed_here", threat,
             t.ai_guard_tell);
    s.add("hurt", health, s.when_hurt(t.ai_guard_hurt));
    s.add_if(s.self.states.has(State::exposed), "exposed", state, t.ai_guard_exposed);
    s.add_if(s.c.now - s.self.timers.ally_fell_at < t.beat_ticks * 2, "ally_fell", allies,
             t.ai_guard_ally_fell);
    s.add("composure", stats,
          std::min(t.ai_guard_resolve_max,
                   t.ai_guard_per_resolve * (s.self.stats.resolve - ordinary_stats.resolve)));
}

void score_brace(Scorer& s) {
    const Tuning& t = s.tuning;
    s.add("base", bias, t.ai_brace);
    s.add_if(s.seen.tell != nullptr && s.seen.tell->doing.answer == Answer::brace,
             "outflank_coming", threat, t.ai_brace_outflank);
    s.add_if(s.self.states.has(State::off_balance), "off_balance", state, t.ai_brace_off_balance);
    s.add_if(s.self.terrain.has(Terrain::chokepoint), "chokepoint", terrain, t.ai_brace_chokepoint);
    s.add_if(s.self.engagement.has(Engagement::engaged), "engaged", engagement, t.ai_brace_engaged);
    s.add("force_over_finesse", stats, force_over_finesse(s));
    s.add("force_hold", stats,
          s.stat_bonus(s.self.stats.attack, ordinary_stats.attack, t.ai_force_per_point));
}

void score_disengage(Scorer& s) {
    const Tuning& t = s.tuning;
    s.add("base", bias, t.ai_disengage);
    s.add("broken_nerve", morale,
          t.ai_disengage_per_morale *
              std::max(0, flee_threshold(s.c.rules, s.self) - s.self.morale));
    s.add_if(s.self.hp * 4 < s.self.max_hp, "badly_hurt", health, t.ai_disengage_low_health);
    s.add_if(s.about != nullptr && s.self.hp * 100 >= s.self.max_hp * t.ai_hurt_percent &&
                 s.about->hp < s.about->max_hp,
             "winning", health, -t.ai_disengage_low_health);
    s.add_if(s.self.engagement.has(Engagement::isolated), "isolated", engagement,
             t.ai_disengage_isolated);
    s.add_if(!s.seen.way_out, "no_way_out", terrain, t.ai_disengage_trapped);
}

void score_reposition(Scorer& s) {
    const Tuning& t = s.tuning;
    const Stats own = s.self.stats;
    s.add("base", bias, t.ai_reposition);
    s.add_if(s.foe_is(State::guarded), "target_guarded", target, t.ai_reposition_guarded);
    if (s.about != nullptr) {
        s.add_if(s.about->engagement.has(Engagement::backline), "target_backline", target,
                 t.ai_reposition_backline);
        s.add_if(within(s.self.position, s.about->position, band_edge(s.c.rules, s.self)),
                 "outside_band", engagement, t.ai_reposition_band);
    }
    s.add_if(s.seen.tell != nullptr && s.seen.tell->doing.answer == Answer::dash,
             "unguardable_coming", threat, t.ai_reposition_unguardable);
    s.add_if(s.self.states.has(State::off_balance), "off_balance", state,
             t.ai_reposition_off_balance);
    s.add("precision_advantage", stats,
          s.stat_bonus(own.precision, ordinary_stats.precision, t.ai_advantage_per_point));
    s.add("finesse_over_force", stats,
          t.ai_reposition_per_precision *
              std::clamp(own.precision - own.attack, -t.ai_stat_max, t.ai_stat_max));
}

void score_pressure(Scorer& s) {
    const Tuning& t = s.tuning;
    s.add("base", bias, t.ai_pressure);
    s.add_if(s.seen.backliner != nullptr, "backliner", target, t.ai_pressure_backliner);
    s.add_if(!s.self.engagement.has(Engagement::engaged), "not_engaged", engagement,
             t.ai_pressure_free);
    s.add("force_pressure", stats,
          s.stat_bonus(s.self.stats.attack, ordinary_stats.attack, t.ai_force_per_point));
}

void score_protect(Scorer& s) {
    const Tuning& t = s.tuning;
    s.add("base", bias, t.ai_protect);
    if (s.about != nullptr && s.about->side == s.self.side) {
        s.add("ally_hurt", allies,
              t.ai_protect_hurt * (s.about->max_hp - s.about->hp) / s.about->max_hp);
    }
    s.add("own_health", health, t.ai_protect_healthy * s.self.hp / s.self.max_hp);
}

void score_finish(Scorer& s) {
    const Tuning& t = s.tuning;
    s.add("base", bias, t.ai_finish);
    s.add_if(s.foe_is(State::fleeing), "target_fleeing", target, t.ai_finish_fleeing);
    s.add_if(s.foe_is(State::exposed), "target_exposed", target, t.ai_finish_exposed);
    s.add_if(s.about != nullptr && hp_percent(*s.about) < t.ai_nearly_dead_percent,
             "target_nearly_dead", target, t.ai_finish_low_health);
}

// Returns the score with them.
[[gnu::noinline]] int with_statuses(Scorer s, Intent intent) {
    Terms terms;
    Tally score(s.parts != nullptr ? &terms : nullptr);
    score.add("", s.total);
    add_modifier_terms(score, s.c.rules, s.self, measure_of(intent), {s.about});
    for (std::size_t term = 1; term < terms.size(); ++term) {
        const bool is_resource =
            static_cast<bool>(find_id<ResourceId>(s.c.rules.resources, terms[term].name));
        list_contribution(*s.parts, terms[term].name, is_resource ? resources : state,
                          terms[term].value, {});
    }
    return score.total();
}

// Foes learn: an action that a player leans on raises the intent that beats it.
void add_habit(Scorer& s, Action beaten) {
    constexpr int no_habit = 48;
    constexpr int deepest_habit = 128;
    if (s.about != nullptr && s.about->player) {
        const int habit = s.about->habits[index_of(beaten) - index_of(Action::attack)];
        s.add("habit", threat,
              s.tuning.ai_habit * std::max(0, habit - no_habit) / (deepest_habit - no_habit));
    }
}

void add_character(Scorer& s, Intent intent) {
    const Rules& rules = s.c.rules;
    const std::size_t which = index_of(intent);
    s.add("role", bias, role_of(rules, s.self).intents[which]);
    for (const BiasId id : entity_of(rules, s.self).biases) {
        s.add(rules.biases[id.index()].id, bias, rules.biases[id.index()].intents[which], id);
    }
    if (const Phase* phase = phase_of(rules, s.self)) {
        s.add("phase", bias, phase->intents[which]);
    }
    if (s.self.measures.has(measure_of(intent))) {
        s.total = with_statuses(s, intent);
    }
}

// Without these the weights settle into one action, or into endless guarding.
void add_tempo(Scorer& s, Intent intent, int whim) {
    const Tuning& t = s.tuning;
    const Mind& mind = s.self.mind;
    const auto is_stance = [](Intent any) { return any == Intent::guard || any == Intent::brace; };
    s.add_if(intent == mind.intent && mind.focus && !mind.pressed, "keep", tempo, t.ai_keep);
    s.add_if(repeats_last(mind, intent), "repeat", tempo, t.ai_repeat * mind.repeats);
    s.add_if(is_stance(intent) && is_stance(mind.last_done), "stance_again", tempo,
             t.ai_stance_again);
    s.add_if(is_assault(intent), "impatience", tempo,
             t.ai_impatience * std::clamp(idle_beats(s.c) - 1, 0, 100));
    s.add("whim", tempo, whim);
}

void score_own_parts(Scorer& s, Intent intent) {
    switch (intent) {
    case Intent::attack:
        score_attack(s);
        return add_habit(s, Action::brace);
    case Intent::guard:
        score_guard(s);
        return add_habit(s, Action::attack);
    case Intent::brace:
        score_brace(s);
        return add_habit(s, Action::reposition);
    case Intent::disengage:
        return score_disengage(s);
    case Intent::reposition:
        score_reposition(s);
        return add_habit(s, Action::guard);
    case Intent::pressure:
        return score_pressure(s);
    case Intent::protect:
        return score_protect(s);
    case Intent::finish:
        return score_finish(s);
    }
}

int total_of(Scorer s, Intent intent, const Option& option, int whim) {
    score_own_parts(s, intent);
    s.add_if(option.maneuver_slot.has_value(), "maneuver_ready", resources,
             s.tuning.ai_maneuver_ready);
    add_character(s, intent);
    add_tempo(s, intent, whim);
    return s.total;
}

[[gnu::noinline]] int listed_total_of(const Scorer& s, Intent intent, const Option& option,
                                      int whim) {
    return total_of(s, intent, option, whim);
}

} // namespace

// Flattened, the untraced call compiles to bare sums with no test for tracing at each part.
[[gnu::flatten]] int score_intent(const Context& c, const Fighter& fighter, const Situation& seen,
                                  Intent intent, const Option& option, int whim,
                                  std::vector<Contribution>* parts) {
    if (parts == nullptr) {
        return total_of({c, c.tuning, fighter, seen, option.about, nullptr}, intent, option, whim);
    }
    return listed_total_of({c, c.tuning, fighter, seen, option.about, parts}, intent, option, whim);
}

} // namespace riposte::sim
