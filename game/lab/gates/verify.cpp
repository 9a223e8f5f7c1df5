#include "game/lab/gates/verify.h"

#include <algorithm>
#include <numeric>

namespace riposte::game {
namespace {

constexpr sim::Ticks brief_view_ticks{15 * sim::ticks_per_second};
constexpr sim::Ticks brief_feedback_ticks{30 * sim::ticks_per_second};

// Deals the view's variants out, so that each encounter of a pack gets one and each is used.
std::vector<const ViewVariant*> view_variants_for(const VerifyPlan& plan, std::size_t trial) {
    const auto of_its_pack = [&](std::span<const Trial> trials) {
        return static_cast<std::size_t>(
            std::ranges::count(trials, plan.trials[trial].pack, &Trial::pack));
    };
    // Counted from the end, so that the first variants go to fights and not to the opening drills.
    const std::size_t place = of_its_pack(std::span(plan.trials).subspan(trial + 1));
    const std::size_t shares = std::min(of_its_pack(plan.trials), std::size(view_variants));
    std::vector<const ViewVariant*> variants;
    for (std::size_t index = 0; index < std::size(view_variants); ++index) {
        if (plan.thorough || index % shares == place % shares) {
            variants.push_back(&view_variants[index]);
        }
    }
    return variants;
}

Verdict judge(const VerifyPlan& plan, std::size_t row, Gate gate, const Prober& prober) {
    const Trial& trial = plan.trials[row];
    const sim::Ticks whole_fight = trial.pack->rules.tuning.run_limit_ticks;
    switch (gate) {
    case Gate::view:
        return view_gate(trial, prober, view_variants_for(plan, row),
                         plan.thorough ? whole_fight : brief_view_ticks);
    case Gate::snapshot:
        return snapshot_gate(trial);
    case Gate::telegraphs:
        return telegraphs_gate(trial);
    case Gate::feedback:
        return feedback_gate(trial, prober, plan.thorough ? whole_fight : brief_feedback_ticks);
    case Gate::grace:
        return grace_gate(trial);
    case Gate::pacing:
        return pacing_gate(trial);
    case Gate::skill:
        return skill_gate(trial);
    }
    return {};
}

Verdict verdict_on(const VerifyPlan& plan, std::size_t row, Gate gate, const Prober& prober) {
    Verdict verdict;
    try {
        verdict = judge(plan, row, gate, prober);
    } catch (const std::runtime_error& error) {
        add_inconclusive(verdict, "died", error.what());
    }
    verdict.gate = gate;
    verdict.pack = plan.trials[row].pack->stage.pack_id;
    verdict.encounter = encounter_of(plan.trials[row]).id;
    if (verdict.checked == 0 && verdict.exempt.empty() && verdict.faults.empty()) {
        add_inconclusive(verdict, "nothing",
                         "it checked no " + verdict.unit +
                             ", so it proves nothing; can the two sides reach each other?");
    }
    return verdict;
}

} // namespace

std::vector<Verdict> run_gates(const VerifyPlan& plan, const Prober& prober,
                               const Workers& workers) {
    const std::size_t gates = plan.gates.size();
    std::vector<Verdict> verdicts(plan.trials.size() * gates);
    // The biggest fights go first, so that no core is left with a horde at the end.
    std::vector<std::size_t> order(verdicts.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t job) {
        return head_count(encounter_of(plan.trials[job / gates]).enemies);
    });
    run_in_parallel(order.size(), workers, [&](std::size_t turn) {
        const std::size_t job = order[turn];
        verdicts[job] = verdict_on(plan, job / gates, plan.gates[job % gates], prober);
    });
    return verdicts;
}

bool all_hold(const std::vector<Verdict>& verdicts) {
    return std::ranges::any_of(verdicts, passed) &&
           std::ranges::all_of(verdicts, [](const Verdict& verdict) {
               return passed(verdict) || !verdict.exempt.empty();
           });
}

bool went_uncaught(Plant plant, const std::vector<Verdict>& verdicts) {
    const std::optional<Gate> gate = gate_that_catches(plant);
    return gate && std::ranges::none_of(verdicts, [&](const Verdict& verdict) {
               return verdict.gate == gate &&
                      !std::ranges::all_of(verdict.faults, &Finding::inconclusive);
           });
}

} // namespace riposte::game
