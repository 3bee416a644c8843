#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace vedette::client {

/// One thing that a form asks for.
struct Field {
  enum class Type : std::uint8_t {
    // One of the words that completion offers. The particular ones can start at what is picked.
    kChoice,
    kSide,
    kFormation,
    kUnit,
    kTown,
    // Typed.
    kArea,
    kCard,
    kWord,
    /// A file's name, on the user's own machine.
    kFile,
    /// Names, with commas between.
    kList,
    /// The rest of the line.
    kText,
  };

  std::string label;
  Type type;
  /// What it holds. A choice, and each name of a list, is quoted as it would be typed.
  std::string start{};
  /// A word of the command that comes before it.
  std::string lead{};
  /// For a list, if a form asks for a single choice instead.
  std::string label_for_one{};
};

/// Whether such a field holds one of the words that completion offers, and is not typed.
bool is_chosen(Field::Type type);

/// All that is known of a parameter without reading it.
struct Shape {
  /// As help shows it. Empty if help does not.
  std::string usage{};
  std::vector<Field> fields{};
  /// The fewest that it takes. A name that comes before it must leave so many.
  std::size_t words = 1;
  /// It may be left out, and then so is all that follows.
  bool is_optional = false;
  /// Its usage must be bracketed if anything follows.
  bool has_branches = false;
};

Shape shape_in_turn(std::span<const Shape* const> parts);
/// `keywords` has the word that starts each branch.
Shape shape_of_branches(std::span<const std::string> keywords, std::span<const Shape> branches);

}  // namespace vedette::client
