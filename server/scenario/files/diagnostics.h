#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/failure.h"

namespace vedette::scenario {

struct Diagnostic {
  std::string file;
  int line = 0;
  std::string text;
  /// What to type in a file, which means nothing to the workshop's user.
  std::string advice{};

  /// Another remark on the same line.
  Diagnostic saying(std::string other, std::string other_advice = "") const {
    return {file, line, std::move(other), std::move(other_advice)};
  }
};

/// Gives "FILE:LINE: text advice", or only the text of a remark that has no file.
std::string remark_text(const Diagnostic& remark);

/// Files cannot be used. Its message has a line for each problem.
class Faults : public Failure {
 public:
  explicit Faults(const std::vector<Diagnostic>& problems);

  const std::vector<Diagnostic>& problems() const { return problems_; }

 private:
  std::vector<Diagnostic> problems_;
};

/// All that is found in a scenario and the files that it names, so that one reading reports it all.
class Diagnostics {
 public:
  /// The scenario's own remarks come first.
  explicit Diagnostics(std::string scenario) : scenario_(std::move(scenario)) {}

  void complain(Diagnostic problem) { problems_.push_back(std::move(problem)); }
  /// For what can be used, but perhaps not as its author meant.
  void warn(Diagnostic warning) { warnings_.push_back(std::move(warning)); }

  bool has_problems() const { return !problems_.empty(); }
  std::size_t problem_count() const { return problems_.size(); }
  /// Whether another problem would go unlisted, so that slow advice on it would be wasted.
  bool is_full() const;
  /// These are in the order of their lines. A long list ends with a count of what it leaves out.
  std::vector<Diagnostic> warnings() const { return listed(warnings_, "warning"); }
  std::vector<Diagnostic> problems() const { return listed(problems_, "problem"); }
  /// Throws Faults if there are any problems.
  void stop_if_faulty() const;

 private:
  std::vector<Diagnostic> listed(std::vector<Diagnostic> diagnostics, std::string_view noun) const;

  std::string scenario_;
  std::vector<Diagnostic> problems_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace vedette::scenario
