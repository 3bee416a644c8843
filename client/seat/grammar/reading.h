#pragma once

#include <exception>
#include <span>
#include <vector>

#include "client/seat/grammar/arguments.h"
#include "client/seat/grammar/context.h"
#include "client/seat/grammar/shape.h"

namespace vedette::client {

/// Ends a reading that was made to find what a form should ask for.
struct FieldsFound : std::exception {
  explicit FieldsFound(std::vector<Field> found) : fields(std::move(found)) {}

  std::vector<Field> fields;
};

/// A line that is being read against a command's parameters.
struct ParseState {
  Arguments& arguments;
  Context context;
  /// Where the line runs out, FieldsFound is thrown with the fields that are left.
  bool wants_fields = false;

  // What the line has named so far, which later parameters choose within.
  Side side = context.side;
  const wire::Formation* formation = nullptr;
  const wire::Battle* battle = nullptr;
  const Platoon* platoon = nullptr;

  /// The parameters still to be read, with the next one last.
  std::vector<const Shape*> later{};

  void expect(std::span<const Shape* const> parts);
  void begin_next();
  /// The words that the parameter being read must leave for the later ones.
  std::size_t reserve() const;
  /// One of the names, in as many words as it can have.
  std::string name(std::string_view what, const Strings& names, const Aliases& aliases = {}) const;
};

}  // namespace vedette::client
