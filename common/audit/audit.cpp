#include "common/audit/audit.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "common/audit/draw_text.h"
#include "common/base/failure.h"
#include "common/chance/draws.h"
#include "common/crypto/digest.h"
#include "common/crypto/draw.h"
#include "common/protocol/modes.h"
#include "common/protocol/repeated.h"
#include "common/reports/undoing.h"

namespace vedette {
namespace {
/// One line of play in the evidence, from the first report to a last one.
using Branch = std::vector<const wire::Exhibit*>;

/// Returns each path from the first report to a last one. The branch that was stored last comes
/// first.
std::vector<Branch> branches_of(const Evidence& evidence) {
  std::map<std::string, const wire::Exhibit*> by_digest;
  std::set<std::string> followed;
  Branch stored;
  for (const wire::Exhibit& exhibit : evidence) {
    if (exhibit.has_report() && by_digest.emplace(digest_of(exhibit), &exhibit).second) {
      stored.push_back(&exhibit);
      followed.insert(exhibit.follows());
    }
  }
  std::vector<Branch> branches;
  for (const wire::Exhibit* last : stored | std::views::reverse) {
    if (followed.contains(digest_of(*last))) {
      continue;
    }
    Branch& branch = branches.emplace_back(Branch{last});
    while (by_digest.contains(branch.back()->follows())) {
      branch.push_back(by_digest.at(branch.back()->follows()));
    }
    std::ranges::reverse(branch);
  }
  return branches;
}

bool is_restore(const wire::Exhibit* exhibit) {
  return exhibit->report().fact().has_restored();
}

/// Checks each branch of the evidence against the revealed keys, and adds up the findings.
class Auditor {
 public:
  Auditor(const wire::Exhibit& founding, const Branch& present)
      : founding_(founding), present_(present) {}

  void check_branch(const Branch& branch) {
    std::vector<wire::Report> log;
    for (const wire::Exhibit* exhibit : branch) {
      const wire::Fairness& fairness = log.emplace_back(exhibit->report()).fact().fairness();
      if (!fairness.key().empty()) {
        secrets_[sha256(fairness.key())] = fairness;
      }
      stored_at_.try_emplace(fairness.commitment(), exhibit->log_size());
    }
    // An undone draw is made again with the same counter, and is checked then.
    apply_undos(log);
    const auto [fork, other_way] = std::ranges::mismatch(branch, present_);
    const auto restore = std::find_if(other_way, present_.end(), is_restore);
    if (fork != branch.end() && restore == present_.end()) {
      audit_.faults.push_back(fmt::format(
          "Report {} is no longer what this machine was told, and there has been no restore.",
          (*fork)->report().number()));
    }
    // Nonces that were given after the backup was made may be known to nobody now.
    const bool may_lack_nonces = fork != branch.end() && restore != present_.end() &&
                                 std::none_of(branch.begin(), fork, [](const wire::Exhibit* one) {
                                   return !one->report().fact().has_fairness();
                                 });
    auto holder = branch.begin();

    for (const RandomDraw& drawn : draws_in(founding_.setting(), log)) {
      holder = std::find_if(holder, branch.end(), [&](const wire::Exhibit* one) {
        return one->report().number() == drawn.report;
      });
      if (!checked_.contains(*holder)) {
        check_draw(drawn, holder >= fork, may_lack_nonces);
      }
    }
    checked_.insert(branch.begin(), branch.end());
  }

  void check_nonce(const std::string& nonce) {
    const bool is_used = any_of(secrets_, [&](const auto& entry) {
      return entry.second.red_nonce() == nonce || entry.second.black_nonce() == nonce ||
             contains(entry.second.platoon_nonces(), nonce);
    });
    if (!is_used && !any_of(present_, is_restore)) {
      audit_.faults.emplace_back("The nonce that this machine gave was not used.");
    }
  }

  Audit finish() {
    for (const wire::Exhibit* exhibit : present_) {
      const wire::Fact& fact = exhibit->report().fact();
      audit_.rewinds += fact.has_rewound() ? 1 : 0;
      audit_.undos += fact.has_undone() ? 1 : 0;
      audit_.restores += fact.has_restored() ? 1 : 0;
      if (const std::string& commitment = fact.fairness().commitment();
          !commitment.empty() && !secrets_.contains(commitment)) {
        audit_.faults.push_back(
            fmt::format("No key that was revealed matches the commitment in report {}.",
                        exhibit->report().number()));
      }
    }
    return audit_;
  }

 private:
  void check_draw(const RandomDraw& drawn, bool is_lost, bool may_lack_nonces) {
    if (drawn.scripted || drawn.by_hand) {
      ++(drawn.scripted ? audit_.scripted : audit_.by_hand);
      return;
    }
    const bool sees_whole_stream = drawn.stream == ChanceStream::kDeck ||
                                   founding_.audience() != wire::PUBLIC ||
                                   !mode_of(founding_.setting()).has_map;
    const auto secrets = secrets_.find(drawn.commitment);
    if (!sees_whole_stream || secrets == secrets_.end() || drawn.choices < 1) {
      ++audit_.unchecked;
      return;
    }
    const std::string key = mixed_key_of(secrets->second);
    const std::size_t choice =
        draw(key, drawn.stream, drawn.counter, static_cast<std::size_t>(drawn.choices));
    if (drawn.stream == ChanceStream::kDeck ? drawn.pack.at(choice) == drawn.card
                                            : std::cmp_equal(choice, drawn.choice)) {
      ++(drawn.stream == ChanceStream::kDeck ? audit_.cards : audit_.dice);
      audit_.without_nonce += key == mix_key(secrets->second.key(), "", "") ? 1 : 0;
      audit_.before_commitment += drawn.report <= stored_at_.at(drawn.commitment) ? 1 : 0;
    } else if (is_lost && may_lack_nonces) {
      ++audit_.unchecked;
    } else {
      audit_.faults.push_back(fmt::format("Report {}, {}: {} is not what the key gives.",
                                          drawn.report, drawn.purpose,
                                          outcome_text(founding_.setting(), drawn)));
    }
  }

  const wire::Exhibit& founding_;
  const Branch& present_;
  /// Both maps are keyed by commitment.
  std::map<std::string, wire::Fairness> secrets_;
  std::map<std::string, int> stored_at_;
  std::set<const wire::Exhibit*> checked_;
  Audit audit_;
};

bool has_ended(const Branch& branch) {
  const auto last = std::find_if(branch.rbegin(), branch.rend(), [](const wire::Exhibit* one) {
    return one->report().fact().has_fairness();
  });
  return last != branch.rend() && !(*last)->report().fact().fairness().key().empty();
}
}  // namespace

Audit audit(const Evidence& evidence) {
  const wire::Exhibit* founding = find_by(evidence, &wire::Exhibit::has_setting, true);
  const std::vector<Branch> branches = branches_of(evidence);
  if (founding == nullptr || branches.empty()) {
    throw Failure(
        "This machine has stored nothing for that seat. Run the audit where the seat was played.");
  }
  if (!has_ended(branches.front())) {
    throw Failure(
        R"(The key is revealed only when the campaign ends. Until then, the command "rolls" lists every card and die.)");
  }
  Auditor auditor{*founding, branches.front()};
  for (const Branch& branch : branches) {
    auditor.check_branch(branch);
  }
  for (const wire::Exhibit& exhibit : evidence) {
    if (exhibit.has_nonce()) {
      auditor.check_nonce(exhibit.nonce());
    }
  }
  return auditor.finish();
}

Strings audit_text(const Audit& audit) {
  Strings lines{fmt::format("{} and {} {} came from the key that the server had committed to.",
                            count_of(audit.cards, "card"), audit.dice,
                            audit.dice == 1 ? "die" : "dice")};
  for (const auto& [count, label] :
       {std::pair{audit.without_nonce,
                  "Of those, drawn under a key that no player added a nonce to"},
        {audit.before_commitment, "Of those, drawn before this machine stored the commitment"},
        {audit.scripted, "Scripted, and so not chance at all"},
        {audit.by_hand, "Entered by hand, and so taken on trust"},
        {audit.unchecked, "Not checked, as a spectator's dice or as lost in a restore"},
        {audit.rewinds, "Rewinds"},
        {audit.undos, "Orders taken back"},
        {audit.restores, "Restores and imports"}}) {
    if (count > 0) {
      lines.push_back(fmt::format("{}: {}.", label, count));
    }
  }
  lines.emplace_back(audit.faults.empty() ? "The audit is passed." : "The audit has FAILED.");
  return lines;
}

}  // namespace vedette
