#pragma once

#include <optional>
#include <source_location>
#include <string>
#include <vector>

#include "server/scenario/army_lists/options.h"
#include "server/scenario/files/diagnostics.h"

namespace vedette::scenario {

/// Collects the problems and warnings of one army list. Those that are added by one line of the
/// code are of one kind, and many of a kind are reported as one that counts them.
class ArmyListDiagnostics {
 public:
  using Kind = std::source_location;

  /// Names the file, or the sheet of it, that later diagnostics are about.
  void set_file(std::string file) { file_ = std::move(file); }

  void add_problem(int line, std::string text, std::string advice = "",
                   Kind kind = Kind::current());
  void add_warning(int line, std::string text, std::string advice = "",
                   Kind kind = Kind::current());
  /// Adds a problem that the `better` options would mend.
  void advise(int line, std::string text, const ArmyListOptions& better,
              Kind kind = Kind::current());

  bool has_problems() const;
  /// Returns the first options that were advised.
  const std::optional<ArmyListOptions>& advised() const { return advised_; }
  /// Replaces the advised options by ones that were tried, with the text that says how to type
  /// them. With no options, it withdraws the advice.
  void replace_advice(std::optional<ArmyListOptions> tried, std::string advice);

  /// Adds these to a scenario's diagnostics. While there is advice, it adds nothing else, since the
  /// rest may come of reading the wrong columns.
  void add_to(Diagnostics& diagnostics) const;

 private:
  enum class Severity : std::uint8_t { kWarning, kProblem, kAdvised };

  /// The diagnostics of one kind in one file.
  struct Group {
    Kind kind;
    Severity severity;
    /// Only the first few are kept whole.
    std::vector<Diagnostic> diagnostics{};
    Strings lines{};
  };

  void add(Kind kind, Severity severity, Diagnostic diagnostic);

  std::string file_;
  std::vector<Group> groups_;
  std::optional<ArmyListOptions> advised_;
  std::string advice_;
};

}  // namespace vedette::scenario
