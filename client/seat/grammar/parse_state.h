#pragma once

#include <exception>
#include <span>
#include <vector>

#include "client/seat/grammar/arguments.h"
#include "client/seat/grammar/command_context.h"
#include "client/seat/grammar/parameter_syntax.h"

namespace vedette::client {

/// An exception that ends a parse whose purpose was to find what a form should ask for.
struct FieldsFound : std::exception {
  explicit FieldsFound(std::vector<FormField> found) : fields(std::move(found)) {}

  std::vector<FormField> fields;
};

/// The state of a command line that is being read against a command's parameters.
struct ParseState {
  ArgumentReader& arguments;
  CommandContext context;
  /// If this is set and the line runs out, FieldsFound is thrown with the fields that are left.
  bool wants_fields = false;

  // Later parameters choose within what the line has named so far.
  Side side = context.side;
  const wire::Formation* formation = nullptr;
  const wire::Battle* battle = nullptr;
  const Platoon* platoon = nullptr;
  const wire::Recruit* recruit = nullptr;
  const wire::Dilemma* dilemma = nullptr;

  /// These parameters are still to be read, with the next one last.
  std::vector<const ParameterSyntax*> later{};

  void expect(std::span<const ParameterSyntax* const> parts);
  void begin_next();
  /// Returns how many words the parameter being read must leave for the later ones.
  std::size_t reserve() const;
  /// Reads one of the names, in as many words as it can have.
  std::string name(std::string_view what, const Strings& names, const Aliases& aliases = {}) const;
};

}  // namespace vedette::client
