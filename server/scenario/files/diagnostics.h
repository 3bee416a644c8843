#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/failure.h"

namespace vedette::scenario {

/// A problem or a warning about one line of a user's file.
struct Diagnostic {
  std::string file;
  int line = 0;
  std::string text;
  /// This says what to type in the file. It is kept apart because it means nothing in the workshop.
  std::string advice{};
};

/// A piece of text from a user's file, with the line where it stands.
struct SourceText {
  std::string file;
  int line = 0;
  std::string text;

  /// Returns a diagnostic about that line.
  Diagnostic diagnostic(std::string message, std::string advice = "") const {
    return {file, line, std::move(message), std::move(advice)};
  }
};

/// Returns "FILE:LINE: text advice", or only the text of a diagnostic that has no file.
std::string diagnostic_text(const Diagnostic& diagnostic);

/// The exception for a user's files that have problems. Its message has a line for each one.
class InvalidFileError : public Failure {
 public:
  explicit InvalidFileError(const std::vector<Diagnostic>& problems);

  const std::vector<Diagnostic>& problems() const { return problems_; }

 private:
  std::vector<Diagnostic> problems_;
};

/// Collects the problems and warnings of a scenario and of the files that it names, so that one
/// reading reports them all.
class Diagnostics {
 public:
  /// The diagnostics of the file `scenario` are listed first.
  explicit Diagnostics(std::string scenario) : scenario_(std::move(scenario)) {}

  void add_problem(Diagnostic problem) { problems_.push_back(std::move(problem)); }
  /// Adds a warning about something that can be used, but perhaps not as its author meant.
  void add_warning(Diagnostic warning) { warnings_.push_back(std::move(warning)); }

  bool has_problems() const { return !problems_.empty(); }
  std::size_t problem_count() const { return problems_.size(); }
  /// Returns true if another problem would go unlisted, so that slow advice on it would be wasted.
  bool is_full() const;
  /// These lists are in the order of their lines. A long list ends with a count of what it leaves
  /// out.
  std::vector<Diagnostic> warnings() const { return listed(warnings_, "warning"); }
  std::vector<Diagnostic> problems() const { return listed(problems_, "problem"); }
  /// Throws an InvalidFileError if there are any problems.
  void throw_if_problems() const;

 private:
  std::vector<Diagnostic> listed(std::vector<Diagnostic> diagnostics, std::string_view noun) const;

  std::string scenario_;
  std::vector<Diagnostic> problems_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace vedette::scenario
