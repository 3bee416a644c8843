#pragma once

#include <string>
#include <vector>

#include "common/base/failure.h"

namespace vedette::scenario {

struct Remark {
  std::string file;
  int line = 0;
  std::string text;
  /// What to type in a file, which means nothing to the workshop's user.
  std::string advice{};

  /// Another remark on the same line.
  Remark saying(std::string other, std::string other_advice = "") const {
    return {file, line, std::move(other), std::move(other_advice)};
  }
};

/// "FILE:LINE: text advice"
std::string remark_text(const Remark& remark);

/// Files cannot be used. Its message has a line for each problem.
class Faults : public Failure {
 public:
  Faults(const std::vector<Remark>& problems, std::size_t unlisted);

  const std::vector<Remark>& problems() const { return problems_; }

 private:
  std::vector<Remark> problems_;
};

/// All that is found in a scenario and the files that it names, so that one reading reports it all.
class Remarks {
 public:
  /// The scenario's own remarks come first.
  explicit Remarks(std::string scenario) : scenario_(std::move(scenario)) {}

  void complain(Remark problem) { problems_.push_back(std::move(problem)); }
  /// For what can be used, but perhaps not as its author meant.
  void warn(Remark warning);

  bool has_problems() const { return !problems_.empty(); }
  std::size_t problem_count() const { return problems_.size(); }
  /// Whether another problem would go unlisted, so that slow advice on it would be wasted.
  bool is_full() const;
  /// In the order of their lines.
  std::vector<Remark> warnings() const { return sorted(warnings_); }
  /// Throws Faults if there are any problems.
  void stop_if_faulty() const;

 private:
  std::vector<Remark> sorted(std::vector<Remark> remarks) const;

  std::string scenario_;
  std::vector<Remark> problems_;
  std::vector<Remark> warnings_;
};

}  // namespace vedette::scenario
