#include "client/seat/text/setbacks.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"

namespace vedette::client {
namespace {

/// Returns null unless the fact gives that platoon's roster.
const Platoon* roster_in(const wire::Fact& fact, const std::string& name) {
  const Platoon& platoon = fact.has_platoon_revised() ? fact.platoon_revised().platoon()
                                                      : fact.platoon_changed().platoon();
  return platoon.name() == name ? &platoon : nullptr;
}

bool only_renames(const wire::Chapter& chapter) {
  return chapter.has_renaming() || chapter.correction().verb() == wire::Correction::RENAME;
}

/// Returns nothing unless the platoon is worse off for good, or for more than the next game.
std::string setback_between(const Platoon& was, const Platoon& now, bool is_revision) {
  if (now.sackings() > was.sackings()) {
    return fmt::format("{} was sacked after a fourth defeat in a row. You have a new platoon.",
                       now.name());
  }
  Strings demoted;
  Strings out;
  Strings gone;
  for (const Item& before : was.items()) {
    const Item* after = find_item(now, before.name());
    if (after == nullptr && before.origin() != Item::LENT) {
      gone.push_back(before.name());
    } else if (after != nullptr && after->out() && !before.out()) {
      out.push_back(before.name());
    } else if (after != nullptr && lasting_class(*after) < lasting_class(before)) {
      demoted.push_back(fmt::format("{} to {}", before.name(), class_name(lasting_class(*after))));
    }
  }
  // A revision may only have taken back a promotion or a capture.
  Strings sentences;
  for (const auto& [heading, names] :
       {std::pair{is_revision ? "Now in a lower class" : "Demoted", demoted},
        {"Lost for now", out},
        {is_revision ? "No longer on the roster" : "Lost for good", gone}}) {
    if (!names.empty()) {
      sentences.push_back(fmt::format("{}: {}.", heading, list_of(names)));
    }
  }
  return (is_revision && !sentences.empty() ? "A result has been changed. " : "") +
         join(sentences, " ");
}

}  // namespace

std::vector<Setback> setbacks_of(std::span<const wire::Report> log, const std::string& platoon,
                                 int seen) {
  constexpr std::size_t kMaxTold = 3;
  std::vector<Setback> setbacks;
  const wire::Report* later = nullptr;
  for (const wire::Report& report : log | std::views::reverse) {
    // What came before a rewind may not have happened.
    if (platoon.empty() || setbacks.size() == kMaxTold || report.fact().has_rewound() ||
        (later == nullptr ? report : *later).number() <= seen) {
      break;
    }
    const Platoon* was = roster_in(report.fact(), platoon);
    if (was == nullptr) {
      continue;
    }
    if (later != nullptr && !only_renames(later->fact().platoon_changed().chapter())) {
      if (std::string text = setback_between(*was, *roster_in(later->fact(), platoon),
                                             later->fact().has_platoon_revised());
          !text.empty() && find_by(setbacks, &Setback::text, text) == nullptr) {
        setbacks.push_back({later->number(), std::move(text)});
      }
    }
    later = &report;
  }
  std::ranges::reverse(setbacks);
  return setbacks;
}

}  // namespace vedette::client
