#pragma once

#include <optional>
#include <source_location>
#include <string>
#include <vector>

#include "server/scenario/army_lists/options.h"
#include "server/scenario/files/diagnostics.h"

namespace vedette::scenario {

/// Collects the remarks on one army list. Those that are made at one place in the code are of one
/// kind, and many of a kind are passed on as one line that counts them.
class ListDiagnostics {
 public:
  using Kind = std::source_location;

  /// Later remarks are on this file, or this sheet of it.
  void set_file(std::string file) { file_ = std::move(file); }

  void complain(int line, std::string text, std::string advice = "", Kind kind = Kind::current());
  void warn(int line, std::string text, std::string advice = "", Kind kind = Kind::current());
  /// Complains of something that `better` options would mend.
  void advise(int line, std::string text, const SheetOptions& better, Kind kind = Kind::current());

  bool has_problems() const;
  /// Gives the first options that were advised.
  const std::optional<SheetOptions>& advised() const { return advised_; }
  /// Replaces those by options that were tried, and how to type them, or withdraws them.
  void settle_advice(std::optional<SheetOptions> tried, std::string advice);

  /// While there is advice, nothing else is passed on, since it may come of the wrong columns.
  void pass_on(Diagnostics& diagnostics) const;

 private:
  enum class Severity : std::uint8_t { kWarning, kProblem, kAdvised };

  struct Group {
    Kind kind;
    Severity severity;
    /// Only the first few are kept whole.
    std::vector<Diagnostic> diagnostics{};
    Strings lines{};
  };

  void add(Kind kind, Severity severity, Diagnostic remark);

  std::string file_;
  std::vector<Group> groups_;
  std::optional<SheetOptions> advised_;
  std::string advice_;
};

}  // namespace vedette::scenario
