#include "client/seat/text/story_text.h"

#include "common/text/phrases/phrases.h"

namespace vedette::client {

RichText story_text(const Board& board, const wire::Story& story) {
  RichText text{block::heading(
      fmt::format("Battle {}{}", story.battle(), story.name().empty() ? "" : ": " + story.name()))};
  for (const wire::WriteUp& write_up : story.write_ups()) {
    text.push_back(block::paragraph(fmt::format(
        "By {}, {}, with {}:", within_sentence(speaker_phrase(board, write_up.author())),
        write_up.published() ? "published" : "not published",
        count_of(write_up.photographs_size(), "photograph"))));
    for (const std::string& paragraph : split(write_up.text(), '\n')) {
      text.push_back(block::paragraph(paragraph, 1));
    }
  }
  if (story.write_ups().empty()) {
    text.push_back(block::paragraph("It has no write-up that you can read."));
  }
  return text;
}

}  // namespace vedette::client
