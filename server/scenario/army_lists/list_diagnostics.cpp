#include "server/scenario/army_lists/list_diagnostics.h"

#include <algorithm>
#include <span>

#include "common/protocol/repeated.h"

namespace vedette::scenario {
namespace {

constexpr std::size_t kMaxListedOfKind = 3;

}  // namespace

void ArmyListDiagnostics::add_problem(int line, std::string text, std::string advice, Kind kind) {
  add(kind, Severity::kProblem, {file_, line, std::move(text), std::move(advice)});
}

void ArmyListDiagnostics::add_warning(int line, std::string text, std::string advice, Kind kind) {
  add(kind, Severity::kWarning, {file_, line, std::move(text), std::move(advice)});
}

void ArmyListDiagnostics::advise(int line, std::string text, const ArmyListOptions& better,
                                 Kind kind) {
  add(kind, Severity::kAdvised, {file_, line, std::move(text)});
  if (!advised_) {
    advised_ = better;
  }
}

bool ArmyListDiagnostics::has_problems() const {
  return any_of(groups_, [](const Group& group) { return group.severity != Severity::kWarning; });
}

void ArmyListDiagnostics::replace_advice(std::optional<ArmyListOptions> tried, std::string advice) {
  advised_ = std::move(tried);
  advice_ = std::move(advice);
}

void ArmyListDiagnostics::add_to(Diagnostics& diagnostics) const {
  for (const Group& group : groups_) {
    const bool is_advised = group.severity == Severity::kAdvised;
    if (advised_ && !is_advised) {
      continue;
    }
    std::vector<Diagnostic> listed = group.diagnostics;
    if (const Strings& lines = group.lines; lines.size() > (is_advised ? 1 : kMaxListedOfKind)) {
      listed.resize(1);
      listed[0].text +=
          fmt::format(" The same goes for {}: {}.", count_of(std::ssize(lines) - 1, "more row"),
                      list_of(std::span{lines}.subspan(1)));
    }
    for (Diagnostic& diagnostic : listed) {
      diagnostic.advice = is_advised ? advice_ : diagnostic.advice;
      group.severity == Severity::kWarning ? diagnostics.add_warning(diagnostic)
                                           : diagnostics.add_problem(diagnostic);
    }
  }
}

void ArmyListDiagnostics::add(Kind kind, Severity severity, Diagnostic diagnostic) {
  auto group = std::ranges::find_if(groups_, [&](const Group& one) {
    return one.kind.line() == kind.line() &&
           std::string_view{one.kind.file_name()} == kind.file_name() &&
           one.diagnostics.front().file == diagnostic.file;
  });
  if (group == groups_.end()) {
    group = groups_.insert(group, {kind, severity});
  }
  group->lines.push_back(std::to_string(diagnostic.line));
  if (group->diagnostics.size() < kMaxListedOfKind) {
    group->diagnostics.push_back(std::move(diagnostic));
  }
}

}  // namespace vedette::scenario
