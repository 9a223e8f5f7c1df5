#include "game/gauntlet/study/audit.h"

#include "game/content/advice.h"
#include "game/content/calls.h"
#include "game/content/compile.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/plan.h"
#include "game/lab/gates/gate.h"
#include "support/lists.h"

#include <fmt/format.h>

namespace riposte::game::gauntlet {
namespace {

constexpr std::size_t sample_stride = 3; // one fight in so many is taken

struct Complaint {
    std::string from;
    std::string cause; // those with the same one are counted together
    std::string text;
};

struct Review {
    std::vector<Complaint> complaints;
    std::int64_t blows = 0;
};

void take_as_won(const Pack& pack, Run& run) {
    const Fight fight = quick_fight_of(pack, run);
    Match match = start_match(fight.pack, fight.setup);
    match.world.progress.outcome = sim::Outcome::victory;
    end_fight(pack, run, match);
}

void review_plan(const Pack& pack, const Run& run, const Plan& plan, Review& review) {
    const std::string& world = run.acts.back().world;
    const auto complain = [&](bool wrong, const std::string& text) {
        if (wrong && plan.kind != NodeKind::boss) {
            review.complaints.push_back({"generator", text + world, text + " in " + world});
        }
    };
    complain(calls_of(pack, foes_in(pack, plan.foes)).size() < fewest_answers,
             "a fight calls for only one answer");
    complain(contains(run.fights, plan.rooms.front(), &Fought::room), "a room repeats");
    complain(contains(run.fights, line_up_of(plan.foes), &Fought::line_up), "a line-up repeats");
}

Review review_of(const Pack& pack, const Run& run) {
    Review review;
    review_plan(pack, run, run.fight.value_or(Plan{}), review);
    const Fight fight = quick_fight_of(pack, run);
    for (const Diagnostic& warning :
         advice_on_encounter(*fight.pack, fight.setup.encounter, fight.setup.party)) {
        const bool of_the_fight = warning.path.starts_with("encounters.");
        review.complaints.push_back({"check", of_the_fight ? warning.message : warning.path,
                                     warning.path + ": " + warning.message});
    }
    const Verdict verdict = telegraphs_gate({.pack = fight.pack,
                                             .encounter = fight.setup.encounter,
                                             .first_seed = fight.setup.seed,
                                             .seeds = 1,
                                             .only = CampaignVariant{.party = fight.setup.party}});
    review.blows = verdict.checked;
    for (const Finding& fault : verdict.faults) {
        review.complaints.push_back({"telegraphs", fault.cause, fault.text});
    }
    if (verdict.checked == 0) {
        review.complaints.push_back({"telegraphs", "nothing", "no blow was struck at the party"});
    }
    return review;
}

} // namespace

std::vector<Run> sample_fights(const Pack& pack, const StudyPlan& plan, std::size_t count) {
    std::vector<Run> sample;
    for (std::size_t number = 0; sample.size() < count; ++number) {
        Run run = start_of(pack, plan, number);
        for (choose_until_a_fight(pack, run, plan.draft); !is_over(run) && sample.size() < count;
             choose_until_a_fight(pack, run, plan.draft)) {
            if ((run.fights.size() + number) % sample_stride == 0) {
                sample.push_back(run);
            }
            take_as_won(pack, run);
        }
    }
    return sample;
}

Audit audit_fights(const Pack& pack, const std::vector<Run>& sample, const Workers& workers) {
    std::vector<Review> reviews(sample.size());
    run_in_parallel(sample.size(), workers,
                    [&](std::size_t place) { reviews[place] = review_of(pack, sample[place]); });
    Audit audit{.fights = static_cast<int>(sample.size())};
    std::map<std::string, std::size_t> place_of_cause;
    for (std::size_t place = 0; place < sample.size(); ++place) {
        const Run& run = sample[place];
        audit.blows += reviews[place].blows;
        audit.failed += reviews[place].complaints.empty() ? 0 : 1;
        for (const auto& [from, cause, text] : reviews[place].complaints) {
            const auto [known, is_new] =
                place_of_cause.emplace(from + cause, audit.objections.size());
            if (is_new) {
                audit.objections.push_back(
                    {from, fmt::format("{} [sample_{}: seed {}, {}, act {}, fight {}]", text,
                                       place + 1, run.start.seed, run.party.front().hero,
                                       run.acts.size(), run.fights.size() + 1)});
            } else {
                ++audit.objections[known->second].fights;
            }
        }
    }
    return audit;
}

std::string pack_of_samples(const Pack& pack, const std::vector<Run>& sample) {
    yaml::NodePool pool;
    yaml::Report report;
    std::string text =
        to_yaml(content::parse_files(pack.source, pool, report)) + "\n---\nencounters:\n";
    int number = 0;
    for (const Run& run : sample) {
        Plan plan = run.fight.value_or(Plan{});
        const Member& member = run.party.front();
        for (const std::string& companion : member.companions) {
            if (plan.party.size() > 1 && contains(member.companions, plan.party.back().entity) &&
                entity_id(pack, companion)) {
                plan.party.pop_back();
            }
        }
        for (const sim::Dose dose : loadout_of(pack, run, member).statuses) {
            plan.party_statuses.insert(plan.party_statuses.end(),
                                       static_cast<std::size_t>(dose.stacks),
                                       id_of(pack, dose.status));
        }
        text += encounter_entry(plan, fmt::format("sample_{}", ++number), false);
    }
    return text;
}

} // namespace riposte::game::gauntlet
